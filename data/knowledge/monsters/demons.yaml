- about: water demon
  games: core
  danger: It can summon more demons while next to you, and a fountain can bring one long before you are ready.
  stops: "Do not trade blows early on: Elbereth scares it outside Gehennom, or leave by the stairs before it is next to you."
  notes:
    - 3.4.3 3.6.7 slashem: Next to you, it summons on 1 move in 13.
      5.0.0: Next to you, it summons on 1 move in 16, or 1 in 10 in Gehennom.
  source: mhitu.c mattacku|summonmu; monmove.c onscary

- about: [horned devil, barbed devil, marilith, vrock, hezrou, pit fiend, spined devil, bearded devil, bar-lgura]
  games: core
  danger: Several attacks each move, and it can summon more demons while next to you.
  stops: Kill it fast or from afar; silver does extra damage. Cancelling it stops the summoning.
  notes:
    - 3.4.3 3.6.7 slashem: Next to you, it summons on 1 move in 13.
      5.0.0: Next to you, it summons on 1 move in 16, or 1 in 10 in Gehennom.
    - slashem: An ordinary weapon must be at least +1 to hurt a spined devil or a bearded devil or a bar-lgura.
  source: mhitu.c mattacku|summonmu

- about: [erinys, bone devil]
  games: core
  danger: Its hit poisons you, and it can summon more demons while next to you.
  stops: Have poison resistance, and kill it fast or from afar; silver does extra damage.
  notes:
    - 5.0.0: An erinys gains a level for each point of alignment that you have ever lost, up to level 50. Past 50 points she also casts spells.
    - 3.4.3 3.6.7 slashem: Next to you, it summons on 1 move in 13.
      5.0.0: Next to you, it summons on 1 move in 16, or 1 in 10 in Gehennom.
  source:
    3.4.3 3.6.7 slashem: mhitu.c mattacku|summonmu; mhitu.c|uhitm.c hitmu|mhitm_ad_drst; mon.c|attrib.c poisoned
    5.0.0: mhitu.c summonmu; uhitm.c mhitm_ad_drst; attrib.c poisoned; mon.c adj_erinys

- about: ice devil
  games: core
  danger:
    3.4.3 3.6.7 slashem: Its sting freezes you and your potions, and it can summon more demons while next to you.
    5.0.0: Its sting freezes, its touch takes away intrinsic speed, and it can summon more demons while next to you.
  stops: Cold resistance stops the cold damage, and magic cancellation blocks most of it. Silver does extra damage.
  notes:
    - 3.4.3 3.6.7 slashem: Next to you, it summons on 1 move in 13.
      5.0.0: Next to you, it summons on 1 move in 16, or 1 in 10 in Gehennom.
  source: mhitu.c mattacku|summonmu; mhitu.c|uhitm.c hitmu|mhitm_ad_cold

- about: nalfeshnee
  games: core
  danger: Its spells ruin armor and curse items, and it can summon more demons while next to you.
  stops: Magic resistance stops the armor spell. It is slow, so attack from afar; silver does extra damage.
  notes:
    - 3.4.3 3.6.7 slashem: Next to you, it summons on 1 move in 13.
      5.0.0: Next to you, it summons on 1 move in 16, or 1 in 10 in Gehennom.
  source: mhitu.c mattacku|summonmu; mcastu.c castmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell

- about: balrog
  games: core
  danger: Two very heavy weapon attacks each move.
  stops: It is very slow (speed {monster:balrog.speed}), so strike and step back. It summons no demons, and silver does extra damage.
  source: mhitu.c mattacku|summonmu

- about: Juiblex
  games: core
  danger: He engulfs you and gives a fatal illness, whose time is cut to a third with each attack inside.
  stops:
    3.4.3 3.6.7 slashem: "Zap a wand of digging inside: you get out, and he is left at 1 HP. Cure the illness at once with a unicorn horn."
    5.0.0: "Zap a wand of digging inside: you get out, and he loses half his HP. Cure the illness at once with a unicorn horn."
  deadly: true
  notes:
    - slashem: A unicorn horn at +0 cures only 30% of the time; each point of enchantment adds 10%, up to 90%.
    - 3.4.3 3.6.7 slashem: When hurt, it teleports to the stairs to heal, so that is the place to fight it.
      5.0.0: When hurt, it teleports to the stairs to heal. Half of such monsters use the up stairs, and half the down stairs.
  source: apply.c use_unicorn_horn; mhitu.c gulpmu; mhitu.c diseasemu; zap.c bhitm; dig.c zap_dig; wizard.c tactics

- about: Yeenoghu
  games: core
  danger: He teleports to you, and is fast. He paralyzes, confuses, and casts heavy magic missiles.
  stops: Have magic resistance and free action; reflection does not stop these missiles. Silver hurts him.
  notes:
    - 3.4.3 3.6.7 slashem: When hurt, it teleports to the stairs to heal, so that is the place to fight it.
      5.0.0: When hurt, it teleports to the stairs to heal. Half of such monsters use the up stairs, and half the down stairs.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_plys; mcastu.c castmu; wizard.c tactics

- about: Orcus
  games: core
  danger: He carries a wand of death, casts the touch of death, summons monsters and teleports to you.
  stops: Magic resistance stops both the wand and the touch; reflection stops only the wand. Have poison resistance for his sting.
  deadly: true
  notes:
    - 3.4.3 3.6.7 slashem: When hurt, it teleports to the stairs to heal, so that is the place to fight it.
      5.0.0: When hurt, it teleports to the stairs to heal. Half of such monsters use the up stairs, and half the down stairs.
  source: makemon.c m_initweap; mcastu.c castmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell; wizard.c tactics

- about: Geryon
  games: core
  danger: Once hostile he teleports to you, claws hard, stings with poison and summons demons.
  stops:
    3.4.3 3.6.7 slashem: He takes a bribe, unless you wield Excalibur or have no gold. Otherwise have poison resistance.
    5.0.0: He takes a bribe, unless you wield Excalibur or Demonbane or have no gold. Otherwise have poison resistance.
  notes:
    - He asks for a share of the gold that you carry in the open, and leaves for good once paid.
    - 3.4.3 3.6.7 slashem: When hurt, it teleports to the stairs to heal, so that is the place to fight it.
      5.0.0: When hurt, it teleports to the stairs to heal. Half of such monsters use the up stairs, and half the down stairs.
  source: minion.c demon_talk; makemon.c makemon; wizard.c tactics; mhitu.c mattacku|summonmu

- about: Dispater
  games: core
  danger: Once hostile he teleports to you, casts the touch of death, curses items and summons monsters.
  stops:
    3.4.3 3.6.7 slashem: He takes a bribe, unless you wield Excalibur or have no gold. Otherwise have magic resistance.
    5.0.0: He takes a bribe, unless you wield Excalibur or Demonbane or have no gold. Otherwise have magic resistance.
  deadly: true
  notes:
    - He asks for a share of the gold that you carry in the open, and leaves for good once paid.
    - 3.4.3 3.6.7 slashem: When hurt, it teleports to the stairs to heal, so that is the place to fight it.
      5.0.0: When hurt, it teleports to the stairs to heal. Half of such monsters use the up stairs, and half the down stairs.
  source: minion.c demon_talk; makemon.c makemon; wizard.c tactics; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell

- about: Baalzebub
  games: core
  danger: Once hostile he teleports to you, stuns with his gaze, bites with poison and summons demons.
  stops:
    3.4.3 3.6.7 slashem: He takes a bribe, unless you wield Excalibur or have no gold. Otherwise have poison resistance and a blindfold.
    5.0.0: He takes a bribe, unless you wield Excalibur or Demonbane or have no gold. Otherwise have poison resistance and a blindfold.
  notes:
    - He asks for a share of the gold that you carry in the open, and leaves for good once paid.
    - 3.4.3 3.6.7 slashem: When hurt, it teleports to the stairs to heal, so that is the place to fight it.
      5.0.0: When hurt, it teleports to the stairs to heal. Half of such monsters use the up stairs, and half the down stairs.
  source: minion.c demon_talk; makemon.c makemon; wizard.c tactics; mhitu.c gazemu; mhitu.c mattacku|summonmu

- about: Asmodeus
  games: core
  danger: Once hostile he teleports to you and casts cold for huge damage, and he carries wands of cold and fire.
  stops:
    3.4.3 3.6.7 slashem: "He takes a bribe, unless you wield Excalibur or have no gold. Otherwise have cold resistance: reflection does not stop the spell."
    5.0.0: "He takes a bribe, unless you wield Excalibur or Demonbane or have no gold. Otherwise have cold resistance: reflection does not stop the spell."
  deadly: true
  notes:
    - He asks for a share of the gold that you carry in the open, and leaves for good once paid.
    - 3.4.3 3.6.7 slashem: When hurt, it teleports to the stairs to heal, so that is the place to fight it.
      5.0.0: When hurt, it teleports to the stairs to heal. Half of such monsters use the up stairs, and half the down stairs.
  source: minion.c demon_talk; makemon.c makemon; wizard.c tactics; mcastu.c castmu; makemon.c m_initinv

- about: Demogorgon
  games: core
  danger: His two claws each give a fatal illness, and each new hit cuts your time to a third. He also casts the touch of death.
  stops: "Cure it at once with a unicorn horn, and have magic resistance. He teleports to you, takes no bribe, and follows you off the level if next to you."
  deadly: true
  notes:
    - slashem: A unicorn horn at +0 cures only 30% of the time; each point of enchantment adds 10%, up to 90%.
    - 3.4.3 3.6.7 slashem: When hurt, it teleports to the stairs to heal, so that is the place to fight it.
      5.0.0: When hurt, it teleports to the stairs to heal. Half of such monsters use the up stairs, and half the down stairs.
  source: apply.c use_unicorn_horn; mhitu.c|uhitm.c hitmu|mhitm_ad_dise; mhitu.c diseasemu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell; wizard.c tactics; mondata.c levl_follower

- about: Death
  games: core
  danger:
    3.4.3 3.6.7 slashem: 3 touches in 20 kill outright, and most others drain maximum HP. He revives soon after he is killed.
    5.0.0: 3 touches in 20 do 58 to 98 damage, and most others drain maximum HP. He revives soon after he is killed.
  stops: "Magic resistance stops the deadly touch, but not the drain. Never zap death at him: it heals him. Get past rather than fight."
  deadly: true
  notes:
    - He soon rises again from his corpse. Eating it kills you, and tinning it revives him. He ignores Elbereth and scare monster.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_deth; zap.c zhitm; mkobj.c start_corpse_timeout; eat.c cprefx; apply.c use_tinning_kit; monmove.c onscary

- about: Pestilence
  games: core
  danger: His touch gives a fatal illness, and each new touch cuts your time to a third. He revives soon after he is killed.
  stops:
    3.4.3 3.6.7 slashem: Cure it at once with a unicorn horn or eucalyptus leaf. He always resists thrown healing potions. Get past rather than fight.
    5.0.0: Cure it at once with a unicorn horn or eucalyptus leaf. A thrown healing potion halves his HP. Get past rather than fight.
  deadly: true
  notes:
    - slashem: A unicorn horn at +0 cures only 30% of the time; each point of enchantment adds 10%, up to 90%.
    - He soon rises again from his corpse. Eating it kills you, and tinning it revives him. He ignores Elbereth and scare monster.
  source: apply.c use_unicorn_horn; mhitu.c|uhitm.c hitmu|mhitm_ad_pest; mhitu.c diseasemu; potion.c potionhit; zap.c resist; mkobj.c start_corpse_timeout; eat.c cprefx; apply.c use_tinning_kit; monmove.c onscary

- about: Famine
  games: core
  danger: Each touch hits hard and takes 40 to 79 nutrition, until you faint. He revives soon after he is killed.
  stops: Arrive well fed and carry quick food. Get past rather than fight.
  deadly: true
  notes:
    - He soon rises again from his corpse. Eating it kills you, and tinning it revives him. He ignores Elbereth and scare monster.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_famn; mkobj.c start_corpse_timeout; eat.c cprefx; apply.c use_tinning_kit; monmove.c onscary
