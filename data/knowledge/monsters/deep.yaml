- about: [troll, ice troll, rock troll, water troll, Olog-hai, two-headed troll, black troll]
  games: core
  danger: It hits hard and regenerates, and its corpse comes back to life about 3 times in 4, within 50 turns.
  stops: Eat or tin the corpse at once to keep it dead. Elbereth scares it.
  notes:
    - The corpse has 1 chance in 37 of rising on each turn, so it can rise in mid-meal.
  source: mkobj.c start_corpse_timeout; apply.c use_tinning_kit; monmove.c onscary

- about: [mind flayer, master mind flayer]
  games: core
  danger: Each tentacle eats 1 or 2 Intelligence, and one at Intelligence 3 kills you, even with life saving.
  stops: Kill it from afar. Any helmet blocks 7 tentacles in 8, and an uncursed greased one all of them while the grease lasts.
  deadly: true
  notes:
    - Its psychic blast can hurt you through walls, above all if you have telepathy.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_drin; mhitu.c u_slip_free; monmove.c dochug

- about: [lich, demilich]
  games: core
  danger: It ruins armor, curses items, freezes and, from level 16, summons monsters. A demilich of level 21 casts the touch of death.
  stops: Magic resistance stops the armor spell and the touch of death, and cold resistance the freezing. It is slow, and must be next to you to curse.
  notes:
    - A demilich is generated at level 21 only deep in Gehennom, or late in the game.
    - slashem: An ordinary weapon must be at least +2 to hurt a lich, and +3 to hurt a demilich.
  source: makemon.c adj_lev; mcastu.c castmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell; mhitu.c|uhitm.c hitmu|mhitm_ad_cold

- about: [master lich, arch-lich]
  games: core
  danger: It teleports to you, summons nasty monsters, curses items, ruins armor and, from level 21, casts the touch of death.
  stops: Have magic resistance, and cold resistance for its touch. It flees to the stairs to heal, so fight there; or genocide it.
  deadly: true
  notes:
    - 5.0.0: Half of such monsters heal at the up stairs, and half at the down stairs.
    - slashem: An ordinary weapon must be +3 or better to hurt it.
  source: mcastu.c castmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell; wizard.c tactics

- about: purple worm
  games: core
  danger:
    3.4.3 3.6.7 slashem: It swallows you, and digests you whole if you stay inside too long.
    5.0.0: It swallows you and digests you whole, often within 5 or 6 of its attacks.
  stops: "Zap a wand of digging inside: you get out, and it is left at 1 HP. Slow digestion makes it spit you out."
  deadly: true
  notes:
    - 3.4.3 3.6.7 slashem: The better your AC, the longer you last inside.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- about: [lurker above, trapper]
  games: 3.4.3 3.6.7 slashem
  danger: It hides, swallows you by surprise, and digests you whole if you stay inside too long.
  stops: Kill it from inside, or zap a wand of digging or opening. Slow digestion makes it spit you out.
  deadly: true
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- about: [lurker above, trapper]
  games: 5.0.0
  danger: It hides, folds itself around you by surprise, and crushes you. It does not digest you.
  stops: Kill it from inside, or zap a wand of digging or opening. Slow digestion does not help.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- about: [giant eel, electric eel, kraken]
  games: core
  danger: From the water it grabs you, and its next such hit drowns you at any HP. Levitation does not help.
  stops:
    3.4.3 3.6.7 slashem: Stay off the water's edge, or wear magical breathing or an uncursed oilskin or greased cloak. If held, zap it with teleportation or scare it with Elbereth.
    5.0.0: Keep back from water, or wear magical breathing or an uncursed oilskin or greased cloak. If held, zap it with teleportation or opening, or scare an eel with Elbereth.
  deadly: true
  notes:
    - You cannot teleport yourself on Medusa's level, in the Castle or on the Plane of Water, but a wand still moves the monster.
    - 5.0.0: A kraken that holds you keeps you from engraving.
    - 1 such hit in 10 grabs you. Grease wears off half of the times that it saves you.
    - 3.6.7 5.0.0: Elbereth does not work on the Plane of Water or in Gehennom.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_wrap; mhitu.c u_slip_free; monmove.c monflee; monmove.c onscary; engrave.c can_reach_floor; teleport.c u_teleport_mon; zap.c bhitm

- about: green slime
  games: core
  danger: Its touch turns you into green slime in 10 turns, and so does eating it.
  stops: "Kill it from afar: it is slow. If slimed, burn yourself with fire. Prayer cures it too, but not in Gehennom, where it lives. Unchanging prevents it."
  deadly: true
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_slim; pray.c in_trouble; pray.c prayer_done; zap.c zhitu; eat.c cprefx

- about: disenchanter
  games: core
  danger: Its claw drains the enchantment of your armor, and hitting it in melee drains your weapon's.
  stops: Use wands, spells or an unenchanted weapon. Magic cancellation blocks most of its claws, but does not protect your weapon.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_ench; uhitm.c passive

- about: minotaur
  games: core
  danger: Faster than you, with two claws of {monster:minotaur.attacks.0.dice} and a butt each move. It ignores Elbereth.
  stops:
    3.4.3 slashem: It has no MR, so a wand of sleep, polymorph or teleportation works. Scare monster does not.
    3.6.7 5.0.0: It has no MR, so a wand of sleep or polymorph works, and so does standing on a scroll of scare monster.
  source: monmove.c onscary; zap.c bhitm

- about: air elemental
  games: core
  danger: "Very fast: it engulfs you and hurts you about three times a turn. On its own Plane it has triple HP."
  stops: Kill it from inside, or zap a wand of opening to get out; slow monster works unless it resists. Digging does not work.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig; makemon.c is_home_elemental

- about: [jabberwock, vorpal jabberwock]
  games: core
  danger: Four heavy attacks each move.
  stops: It starts asleep 4 times in 5, so pass it by or open from afar. Elbereth scares it.
  source: makemon.c makemon; monmove.c onscary

- about: [titan, ki-rin]
  games: core
  danger: Fast and strong, and its spells curse items, ruin armor and summon nasty monsters.
  stops: Magic resistance stops the armor spell, and the touch of death that one of level 21 has. Kill it fast, or from afar.
  notes:
    - slashem: An ordinary weapon must be at least +3 to hurt a ki-rin.
  source: mcastu.c castmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell

- about: [Archon, Planetar, Solar]
  games: core
  danger: Its gaze blinds and stuns, it hits hard, and it summons nasty monsters; from level 21 it casts the touch of death.
  stops: Wear a blindfold, and have magic resistance. It ignores Elbereth and scare monster.
  deadly: true
  notes:
    - slashem: An ordinary weapon must be +4 or better to hurt it.
  source: mhitu.c gazemu; mcastu.c castmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell; monmove.c onscary

- about: black dragon
  games: core
  danger: Its breath disintegrates you, unless a shield or body armor is destroyed instead.
  stops: Reflection or disintegration resistance stops it; magic resistance does not. It never breathes when next to you.
  deadly: true
  notes:
    - Its corpse gives disintegration resistance.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz; mhitu.c mattacku

- about: [vampire, vampire lord, vampire leader]
  games: core
  danger:
    3.4.3 slashem: Its bite drains a level 1 time in 3, and it regenerates.
    3.6.7 5.0.0: Its bite drains a level 1 time in 3. Killed as a bat, fog cloud or wolf, it rises again as a vampire.
  stops: Drain resistance stops the drain, and magic cancellation blocks most of it. Silver hurts it, and it fears you on an altar.
  notes:
    - slashem: An ordinary weapon must be at least +2 to hurt a vampire, and +3 to hurt a vampire lord.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_drli; monmove.c onscary; mon.c mondead

- about: Nazgul
  games: core
  danger: Its breath puts you to sleep for up to 50 turns, and its weapon drains levels.
  stops: Sleep resistance or reflection stops the breath, and drain resistance the drain. Its ring of invisibility is cursed.
  notes:
    - slashem: An ordinary weapon must be +1 or better to hurt it.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz; mhitu.c|uhitm.c hitmu|mhitm_ad_drli; makemon.c m_initinv

- about: shade
  games: core
  danger: Its touch paralyzes and slows you, and ordinary weapons do nothing to it.
  stops: Use a silver weapon or magic. Free action stops the paralysis.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_plys; mhitu.c|uhitm.c hitmu|mhitm_ad_slow; weapon.c dmgval

- about: clay golem
  games: core
  danger: One heavy blow of {monster:clay golem.attacks.0.dice}.
  stops: Cancellation destroys it, unless it resists. It is slow (speed {monster:clay golem.speed}), so attack from afar.
  source: zap.c cancel_monst

- about: iron golem
  games: core
  danger:
    3.4.3 3.6.7 slashem: It hits for {monster:iron golem.attacks.0.dice}, and its poison breath kills outright 1 time in 15.
    5.0.0: It hits for {monster:iron golem.attacks.0.dice}, and breathes poison.
  stops: Poison resistance or reflection stops the breath. It is slow (speed {monster:iron golem.speed}), so keep away and out of line.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz; mon.c|attrib.c poisoned

- about: displacer beast
  games: 5.0.0
  danger: It hits hard, and half the time that you attack it, it swaps places with you instead.
  stops: Attack from afar, and do not let it swap you into a crowd. Elbereth scares it.
  source: hack.c domove_attackmon_at; monmove.c onscary

- about: [chameleon, doppelganger]
  games: core
  danger: It takes the shape and attacks of other monsters, even ones far too strong for the level.
  stops: A ring of protection from shape changers keeps it in its own form. Otherwise keep away until it changes again.
  source: mon.c newcham; mon.c rescham
