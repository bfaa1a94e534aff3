- title: Luckstone's bonus
  games: core
  lead: A blessed or uncursed luckstone adds {rule:luckstone} to your Luck while you carry it, and a cursed one takes as much off.
  asks:
    - how much luck does a luckstone give
    - does an uncursed luckstone add luck
    - what does a cursed luckstone do to my luck
    - do two luckstones stack
  source: attrib.c set_moreluck; attrib.c stone_luck
