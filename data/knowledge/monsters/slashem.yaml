- about: [asphynx, basilisk]
  games: slashem
  danger: Its bite can start turning you to stone (1 in 30), and hitting it with bare skin stones you at once.
  stops: Wear gloves and use a weapon, best from afar. If you start slowing down, eat a lizard or acidic corpse at once, or pray outside Gehennom.
  deadly: true
  source: mhitu.c hitmu; uhitm.c passive; eat.c cprefx; pray.c in_trouble

- about: Beholder
  games: slashem
  danger: "It has five gazes: one kills outright, and the others wound, stun, confuse and put you to sleep."
  stops: Be blind (a blindfold or towel), which stops all five. Magic resistance stops the death gaze. It teleports to you.
  deadly: true
  notes:
    - It leaves the Eye of the Beholder, cursed.
  source: mhitu.c gazemu; wizard.c tactics; mon.c make_corpse

- about: Vecna
  games: slashem
  danger: He teleports to you, freezes for {monster:Vecna.attacks.0.dice}, summons monsters and casts the touch of death.
  stops: Have magic resistance and cold resistance. He flees to the stairs to heal, so fight there.
  deadly: true
  notes:
    - He leaves the Hand of Vecna, cursed.
    - An ordinary weapon must be +4 or better to hurt it.
  source: mhitu.c hitmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell; wizard.c tactics; mon.c make_corpse

- about: Nightmare
  games: slashem
  danger: Very fast (speed {monster:Nightmare.speed}), it teleports to you and butts for {monster:Nightmare.attacks.0.dice}.
  stops: Elbereth scares it. It flees to the stairs to heal, so fight there.
  notes:
    - It leaves Nighthorn, cursed.
  source: wizard.c tactics; monmove.c onscary; mon.c make_corpse

- about: Cthulhu
  games: slashem
  danger: He hits very hard, eats your brain, confuses and casts spells. Killed, he becomes a poison cloud and then reforms.
  stops: Wear a greased helmet, and have free action and poison resistance. He ignores Elbereth. Take what he drops and leave.
  deadly: true
  source: mhitu.c hitmu; mhitu.c gazemu; mcastu.c choose_clerical_spell|choose_monster_spell; mcastu.c cast_cleric_spell|mcast_spell; monmove.c onscary; mon.c corpse_chance; region.c revive_cthulhu

- about: [shoggoth, giant shoggoth]
  games: slashem
  danger: Fast, it hits very hard and engulfs you in acid, which corrodes all the metal that you carry. Hitting it corrodes your weapon.
  stops: Kill it from afar, or keep it off with Elbereth. Acid resistance stops the acid damage. A wand of digging or opening gets you out.
  deadly: true
  source: mhitu.c gulpmu; uhitm.c passive; zap.c bhitm; dig.c zap_dig; monmove.c onscary

- about: [Father Dagon, Mother Hydra]
  games: slashem
  danger: "Fast, with two enormous claws and a bite each move: one turn can do over 100 damage."
  stops: Do not trade blows. Elbereth scares it, so attack from a safe square or from afar.
  deadly: true
  source: monmove.c onscary

- about: [Jumbo the Elephant, juggernaut]
  games: slashem
  danger: Its butts can do over 60 damage in one move.
  stops: It has no ranged attack, and Elbereth scares it. Attack from afar.
  source: monmove.c onscary

- about: [deep one, deeper one, deepest one]
  games: slashem
  danger: Three attacks each move, and it grows into a far stronger form as it gains levels.
  stops: Kill it early, before it grows. Elbereth scares it.
  source: mondata.c grownups; monmove.c onscary

- about: hydra
  games: slashem
  danger: Six bites each move.
  stops: It is slow (speed {monster:hydra.speed}), so attack from afar. Elbereth scares it.
  source: monmove.c onscary

- about: carrion crawler
  games: slashem
  danger: Six touches each move, and each paralyzes you 1 time in 3, so it can keep you helpless.
  stops: Free action stops it, and magic cancellation blocks most of it. Otherwise kill it from afar.
  source: mhitu.c hitmu

- about: rot worm
  games: slashem
  danger: It looks trivial, but its bite gives a fatal illness, and each new bite cuts your time to a third.
  stops: Kill it from afar. A unicorn horn, a eucalyptus leaf or prayer outside Gehennom cures the illness.
  deadly: true
  notes:
    - A unicorn horn at +0 cures only 30% of the time; each point of enchantment adds 10%, up to 90%.
  source: apply.c use_unicorn_horn; mhitu.c hitmu; mhitu.c diseasemu

- about: pixie
  games: slashem
  danger: It is invisible and fast, and its hit steals an item before it teleports away.
  stops: See invisible or telepathy shows it, and Elbereth scares it. Kill it from afar; it drops what it stole.
  source: mhitu.c hitmu; makemon.c makemon; monmove.c onscary

- about: quickling
  games: slashem
  danger: "Extremely fast (speed {monster:quickling.speed}): it steals an item and teleports away."
  stops: Elbereth scares it. Kill it from afar; it drops what it stole.
  source: mhitu.c hitmu; monmove.c onscary

- about: [star vampire, fire vampire]
  games: slashem
  danger: Fast, with many attacks each move, and it drains levels.
  stops: Drain resistance stops the drain, and magic cancellation blocks most of it. Elbereth scares it.
  source: mhitu.c hitmu; monmove.c onscary

- about: vampire mage
  games: slashem
  danger: It drains levels with two attacks, summons monsters and, from level 21, casts the touch of death.
  stops: Have magic resistance and drain resistance. Silver hurts it.
  deadly: true
  notes:
    - An ordinary weapon must be +3 or better to hurt it.
  source: mhitu.c hitmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell

- about: gypsy
  games: slashem
  danger: Peaceful at first. If angered, it steals intrinsics by day or night and casts spells, from level 21 the touch of death.
  stops: Leave it alone. Otherwise have magic resistance; it ignores Elbereth.
  source: mhitu.c hitmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell; monmove.c onscary

- about: black marketeer
  games: slashem
  danger: Peaceful until robbed or attacked; then it is very fast and hits very hard. It ignores Elbereth.
  stops: Pay for what you take, and do not attack it.
  source: monmove.c onscary

- about: [black mold, disgusting mold]
  games: slashem
  danger: Attacking it in melee can release poison spores, and 1 poisoning in 30 kills outright. Its corpse often revives.
  stops: It cannot move, so walk around it or attack from afar. Poison resistance or magical breathing stops the spores.
  source: uhitm.c passive; mon.c|attrib.c poisoned; mkobj.c start_corpse_timeout

- about: steel golem
  games: slashem
  danger: It hits for {monster:steel golem.attacks.0.dice} and breathes frost, and hitting it in melee can drain your weapon's enchantment.
  stops: Attack from afar. Reflection stops the breath, and Elbereth scares it.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz; uhitm.c passive; monmove.c onscary

- about: crystal golem
  games: slashem
  danger: It hits for {monster:crystal golem.attacks.0.dice}, and breathes any ray, disintegration included.
  stops: Have reflection, and do not trade blows. Elbereth scares it.
  deadly: true
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz; monmove.c onscary

- about: [ruby golem, diamond golem, sapphire golem]
  games: slashem
  danger: It has 250 HP or more, hits very hard, and breathes a ray.
  stops: Reflection stops the breath, and Elbereth scares it. Attack from afar.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz; monmove.c onscary; makemon.c golemhp
