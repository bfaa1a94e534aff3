- about: shopkeeper
  games: core
  danger:
    vanilla: Peaceful until robbed or attacked; then it is fast, hits hard twice a move, and zaps a wand. It ignores Elbereth.
    slashem: Peaceful until robbed or attacked; then it is fast, hits hard twice a move, and fires a shotgun. It ignores Elbereth.
  stops:
    vanilla: Pay what you owe; if you attacked it, 1,000 gold usually calms it. Magic resistance stops its wands of striking and magic missile.
    slashem: Pay what you owe; if you attacked it, 1,000 gold usually calms it. Stay out of its line of fire.
  notes:
    - "Killing a peaceful one is murder unless you are chaotic: -2 Luck, and you lose intrinsic telepathy."
  source: makemon.c m_initinv; makemon.c m_initweap; shk.c dopay; mon.c xkilled; monmove.c onscary

- about: [aligned priest, aligned cleric, high priest, high cleric]
  games: core
  danger: Once angry it hits very hard, paralyzes and summons insects, and in its temple its god strikes you with lightning.
  stops: Leave a peaceful one alone. Otherwise bring reflection, and free action or magic resistance. It ignores Elbereth.
  notes:
    - Killing one of your own alignment takes away your divine protection.
  source: mcastu.c castmu; mcastu.c choose_clerical_spell|choose_monster_spell; mcastu.c cast_cleric_spell|mcast_spell; priest.c ghod_hitsu; mon.c xkilled; monmove.c onscary

- about: [watchman, watch captain]
  games: core
  danger: Peaceful until you break the town's laws; then the whole watch attacks. It ignores Elbereth.
  stops: "Leave the level rather than fight: killing one is murder unless you are chaotic, for -2 Luck and your telepathy."
  source: mon.c angry_guards; mon.c xkilled; monmove.c onscary

- about: guard
  games: core
  danger: It comes when you stay in a vault, and hits very hard if angered. It ignores Elbereth.
  stops: Drop your gold and follow it out, or teleport away.
  notes:
    - "Killing a peaceful one is murder unless you are chaotic: -2 Luck, and you lose intrinsic telepathy."
  source: vault.c invault; mon.c xkilled; monmove.c onscary

- about: [soldier, sergeant, lieutenant, captain]
  games: core
  danger:
    vanilla: Armed and armored, met in numbers, and it may use an attack wand. It ignores Elbereth.
    slashem: Armored and met in numbers, with firearms and grenades. It ignores Elbereth.
  stops: Fight in a corridor or doorway, one at a time, and stay out of line with the rest.
  source: makemon.c m_initweap; makemon.c m_initinv; monmove.c onscary

- about: [Woodland-elf, Green-elf, Grey-elf, elf-lord, elf-noble, Elvenking, elven monarch]
  games: core
  danger: Armed, often with a bow, and most kinds come in groups. It ignores Elbereth.
  stops: Fight in a corridor, one at a time. Sleep does not work on it.
  source: makemon.c m_initweap; monmove.c onscary

- about: Oracle
  games: core
  danger: She is peaceful and never attacks, but each melee attack on her brings a hail of magic missiles.
  stops: Leave her alone. Magic resistance stops the missiles.
  notes:
    - "Killing a peaceful one is murder unless you are chaotic: -2 Luck, and you lose intrinsic telepathy."
  source: uhitm.c passive; mon.c xkilled

- about: Medusa
  games: core
  danger: Seeing her turns you to stone at once, and so does eating her corpse. Her bite is poisonous.
  stops: Be blind (a blindfold or towel) before you come in sight, or have reflection, which stones her instead. Applying a mirror at her can too.
  deadly: true
  notes:
    - Reflection stones her only if she can see you; it protects you either way.
    - If she has reflection herself, the gaze harms neither of you.
  source: mhitu.c gazemu; mon.c m_respond; apply.c use_mirror; eat.c cprefx

- about: Croesus
  games: core
  danger: He hits for {monster:Croesus.attacks.0.dice} plus his weapon, and is fast. He ignores Elbereth.
  stops: "He has no special attack: wear him down from afar, or come with a good AC."
  source: monmove.c onscary

- about: Wizard of Yendor
  games: core
  danger: He teleports to you, casts the touch of death, summons, curses, clones himself and steals the Amulet. Killed, he comes back.
  stops: Have magic resistance. A wand of death kills him unless he has magic resistance or reflection from an item. He ignores Elbereth.
  deadly: true
  notes:
    - After his first death he harasses you every 50 to 299 turns, with curses, summons or his own return. He is a level higher each time.
  source: mcastu.c castmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell; wizard.c tactics; wizard.c intervene; zap.c zhitm; mhitu.c|uhitm.c hitmu|mhitm_ad_samu; monmove.c onscary

- about: Vlad the Impaler
  games: core
  danger:
    3.4.3 slashem: He teleports to you, and his bite drains a level 1 time in 3.
    3.6.7 5.0.0: Very fast (speed {monster:Vlad the Impaler.speed}), he teleports to you and hits hard, and his bite drains a level 1 time in 3.
  stops: Drain resistance stops the drain, and magic cancellation blocks most of it. Silver hurts him. He holds the Candelabrum.
  notes:
    - slashem: An ordinary weapon must be +3 or better to hurt it.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_drli; wizard.c tactics
