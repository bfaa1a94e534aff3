- about: [Minion of Huhetotl, Nalzok, Maugneshaagar]
  games: core
  danger: This nemesis teleports to you, hits very hard, summons monsters, and casts spells that curse items and ruin armor.
  stops: Have magic resistance and a good AC; silver does extra damage. It flees to the stairs to heal, so fight there.
  notes:
    - 5.0.0: Half of such monsters heal at the up stairs, and half at the down stairs.
  source: wizard.c tactics; mhitu.c|uhitm.c hitmu|mhitm_ad_samu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell

- about: [Thoth Amon, Dark One]
  games: core
  danger: This nemesis teleports to you and casts spells that curse items, ruin armor and, at a high level, summon monsters.
  stops: Have magic resistance. He ignores Elbereth. He flees to the stairs to heal, so fight there.
  notes:
    - 5.0.0: Half of such monsters heal at the up stairs, and half at the down stairs.
  source: wizard.c tactics; mhitu.c|uhitm.c hitmu|mhitm_ad_samu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell; monmove.c onscary

- about: [Water Mage, Earth Mage]
  games: slashem
  danger: This nemesis teleports to you and casts twice a move, with summoning and the touch of death.
  stops: Have magic resistance. It flees to the stairs to heal, so fight there.
  deadly: true
  source: wizard.c tactics; mhitu.c|uhitm.c hitmu|mhitm_ad_samu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell

- about: Chromatic Dragon
  games: core
  danger: She teleports to you, bites very hard, casts spells, and breathes any ray, disintegration included.
  stops: Have reflection and magic resistance. She flees to the stairs to heal, so fight there.
  deadly: true
  notes:
    - 5.0.0: Half of such monsters heal at the up stairs, and half at the down stairs.
  source: wizard.c tactics; mhitu.c|uhitm.c hitmu|mhitm_ad_samu; mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell

- about: Ixoth
  games: core
  danger: He teleports to you, breathes fire, bites hard, and casts spells that curse items and ruin armor.
  stops: Have fire resistance or reflection, and magic resistance. He flees to the stairs to heal, so fight there.
  notes:
    - 5.0.0: Half of such monsters heal at the up stairs, and half at the down stairs.
  source: wizard.c tactics; mhitu.c|uhitm.c hitmu|mhitm_ad_samu; mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell

- about: Master Kaen
  games: core
  danger: He teleports to you and hits twice for {monster:Master Kaen.attacks.0.dice}. His spells paralyze, and he ignores Elbereth.
  stops:
    3.6.7: Stand on a scroll of scare monster, and have free action or magic resistance. Do not trade blows unprepared.
    3.4.3 5.0.0 slashem: Scare monster fails too. Have free action or magic resistance, and disable him with a wand or potion rather than trade blows.
  deadly: true
  source: wizard.c tactics; mhitu.c|uhitm.c hitmu|mhitm_ad_samu; mcastu.c choose_clerical_spell|choose_monster_spell; mcastu.c cast_cleric_spell|mcast_spell; monmove.c onscary

- about: Scorpius
  games: core
  danger: He teleports to you, and his sting gives a fatal illness; each new sting cuts your time to a third.
  stops: A unicorn horn, prayer or a eucalyptus leaf cures the illness. Poison resistance does not help. He flees to the stairs to heal.
  deadly: true
  notes:
    - slashem: A unicorn horn at +0 cures only 30% of the time; each point of enchantment adds 10%, up to 90%.
    - 5.0.0: Half of such monsters heal at the up stairs, and half at the down stairs.
  source: apply.c use_unicorn_horn; wizard.c tactics; mhitu.c|uhitm.c hitmu|mhitm_ad_samu; mhitu.c diseasemu

- about: Master Assassin
  games: core
  danger: He teleports to you, and his weapon poisons. He ignores Elbereth.
  stops: Have poison resistance. He flees to the stairs to heal, so fight there.
  notes:
    - 5.0.0: Half of such monsters heal at the up stairs, and half at the down stairs.
  source: wizard.c tactics; mhitu.c|uhitm.c hitmu|mhitm_ad_samu; mhitu.c|uhitm.c hitmu|mhitm_ad_drst; monmove.c onscary

- about: [Cyclops, Lord Surtur, Ashikaga Takauji, Colonel Blood]
  games: core
  danger: This nemesis teleports to you, and has two heavy weapon attacks each move.
  stops: He casts no spells, so a good AC and plenty of HP will do. He flees to the stairs to heal, so fight there.
  notes:
    - 5.0.0: Half of such monsters heal at the up stairs, and half at the down stairs.
  source: wizard.c tactics

- about: Count Dracula
  games: slashem
  danger: He is fast and teleports to you, and his bite drains a level 1 time in 3.
  stops: Drain resistance stops the drain, and silver hurts him. He flees to the stairs to heal, so fight there.
  source: mhitu.c hitmu; wizard.c tactics

- about: Master of Thieves
  games: core
  danger: He is a Rogue's quest leader, and a Tourist's nemesis. He hits hard, can steal the Amulet, and ignores Elbereth.
  stops: "A Rogue must leave him alone. A Tourist needs a good AC: he casts no spells."
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_samu; monmove.c onscary; mon.c xkilled

- about: [Lord Carnarvon, Pelias, Shaman Karnov, Hippocrates, King Arthur, Grand Master, Arch Priest, Orion, Lord Sato, Twoflower, Norn, Neferet the Green, High Flame Mage, High Ice Mage, Dark Lord, Van Helsing, Chief Yeoman Warder]
  games: core
  danger: "A quest leader: peaceful to its own role, and a strong fighter if angered."
  stops:
    3.4.3 3.6.7 slashem: "Do not attack your leader: killing one makes your alignment record negative."
    5.0.0: "Do not attack your leader: killing one ruins your alignment record and Luck, and angers your god."
  source: mon.c xkilled
