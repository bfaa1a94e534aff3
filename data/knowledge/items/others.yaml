- about: gold piece
  games: core
  does: Money, for shops, priests' protection and the Oracle. A hundred pieces weigh 1.
  notes:
    - Leprechauns steal gold that you carry loose, but not gold inside a bag.
  source: mkobj.c weight; steal.c stealgold; priest.c priest_talk

- about: boulder
  games: core
  does: Push it by walking into it. It fills a pit or hole, fills water 9 times in 10, and lava 1 time in 10. A pick-axe, force bolt or wand of striking breaks it into rocks.
  notes:
    - In Sokoban it cannot be pushed diagonally, and breaking one or squeezing past it costs 1 Luck.
    - Giants can pick it up and throw it. Stone to flesh turns it into a huge lump of meat.
  source: hack.c moverock; do.c boulder_hits_pool; do.c flooreffects; zap.c fracture_rock; zap.c bhito

- about: statue
  games: core
  does: "Break it with a pick-axe, force bolt or wand of striking to get what is inside: sometimes a spellbook, or all that a petrified monster carried. Stone to flesh brings it to life."
  danger: Some statues are traps, and come to life when you step on, search next to or break them.
  notes:
    - An Archeologist loses 1 alignment for breaking a historic statue.
  source: zap.c break_statue; trap.c animate_statue; trap.c activate_statue_trap; mkobj.c mksobj|mksobj_init

- about: heavy iron ball
  games: core
  does:
    3.4.3 slashem: Chained to you when you are punished, it slows you as you drag or carry it. Remove curse, prayer or a wand of opening zapped at the chain (not at yourself) frees you. It can also be wielded or thrown for heavy damage.
    3.6.7 5.0.0: Chained to you when you are punished, it slows you as you drag or carry it. Remove curse, prayer or a wand of opening zapped at yourself frees you. It can also be wielded or thrown for heavy damage.
  danger: While chained to it you fall down stairs, and it can land on you.
  notes:
    - Each further punishment makes it 160 heavier, or 320 from a cursed scroll.
  source: read.c punish; read.c unpunish; ball.c drag_down; zap.c zapyourself; zap.c bhito; weapon.c dmgval

- about: iron chain
  games: core
  does: Links you to the iron ball while you are punished, and cannot be picked up then. A loose one, as an iron golem leaves, is only a heavy, weak weapon.
  source: read.c punish; pickup.c pickup_object; mon.c make_corpse; weapon.c dmgval

- about:
    - blinding venom
    - splash of blinding venom
  games: core
  does: "What cobras and some other monsters spit. It blinds whoever it hits; wipe your face with #wipe or a towel to see again. It vanishes when it lands."
  source: mthrowu.c m_throw; mthrowu.c drop_throw; do.c dowipe; apply.c use_towel

- about:
    - acid venom
    - splash of acid venom
  games: core
  does: What black nagas and some other monsters spit. It does 2d6 acid damage, which acid resistance stops. It vanishes when it lands.
  source: mthrowu.c thitu; mthrowu.c drop_throw; weapon.c dmgval
