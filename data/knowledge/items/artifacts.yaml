- about: Excalibur
  games: core
  does: A long sword with +{artifact:Excalibur.toHitBonus} to hit and +{artifact:Excalibur.damageBonus} damage against everything. Wielded, it gives level drain resistance and automatic searching.
  danger:
    vanilla: Unless you are lawful with an alignment record of 0 or more, touching it always blasts you, for 4d10 damage (2d10 with magic resistance).
    slashem: Unless you are lawful with an alignment record of 0 or more, touching it always blasts you, for 8d10 damage (6d10 with magic resistance).
  wielded: Level drain resistance and automatic searching, and its enchantment helps you search. Demon lords and princes will not be peaceful or take bribes, and all monsters can follow your trail.
  notes:
    - 3.4.3 3.6.7: "A lawful hero of level {rule:excalibur-level} or more gets it by dipping a long sword in a fountain: 1 chance in 6 for each dip."
    - 5.0.0: "A lawful hero of level {rule:excalibur-level} or more gets it by dipping a long sword in a fountain: 1 chance in 30 for each dip, or 1 in 6 for a Knight."
    - slashem: "A lawful hero of level {rule:excalibur-level} or more gets it by dipping a long sword in a fountain: 1 chance in 8 for each dip."
    - Being crowned as a lawful also turns a wielded long sword into it. It is never a sacrifice gift.
  source: artilist.h; artifact.c touch_artifact; fountain.c dipfountain; pray.c gcrownu; minion.c demon_talk; mondata.c can_track; detect.c dosearch0

- about: Stormbringer
  games: core
  does: "A runesword that drains a level from its victim with each hit and heals you. Wielded, it gives level drain resistance. It is bloodthirsty: it attacks peacefuls and pets without asking."
  danger:
    vanilla: Unless you are chaotic with an alignment record of 0 or more, touching it always blasts you, for 4d10 damage (2d10 with magic resistance).
    slashem: Unless you are chaotic with an alignment record of 0 or more, touching it always blasts you, for 8d10 damage (6d10 with magic resistance).
  wielded: "Level drain resistance. Against monsters that can be drained: +{artifact:Stormbringer.toHitBonus} to hit, +{artifact:Stormbringer.damageBonus} damage, and a lost level with its hit points, half of which heal you. Undead and demons resist all of this."
  notes:
    - It is the crowning gift of a chaotic hero, and can also be a sacrifice gift, be found or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c artifact_hit; artifact.c spec_dbon; uhitm.c attack_checks; pray.c gcrownu

- about: Mjollnir
  games: core
  does: A hammer with +{artifact:Mjollnir.toHitBonus} to hit and +{artifact:Mjollnir.damageBonus} lightning damage, unless the target resists shock. With Strength 25 it can be thrown, and usually returns to a Valkyrie's hand.
  danger:
    vanilla: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance).
    slashem: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  wielded: It must be wielded to be thrown. It returns to a Valkyrie 99 times in 100, and is then caught 99 times in 100, but never while she is blind, confused, stunned, hallucinating or fumbling. It gives no shock resistance.
  notes:
    - Its lightning can destroy the rings and wands of whoever it hits, including you if you miss the catch.
    - vanilla: It is the first sacrifice gift of a Valkyrie, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
    - slashem: It is among the first sacrifice gifts of a Valkyrie, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts; artifact.c artifact_hit; artifact.c spec_dbon; dothrow.c throw_obj; dothrow.c throwit

- about: Cleaver
  games: core
  does:
    3.4.3 slashem: A battle-axe with +{artifact:Cleaver.toHitBonus} to hit and +{artifact:Cleaver.damageBonus} damage against everything.
    3.6.7 5.0.0: "A battle-axe with +{artifact:Cleaver.toHitBonus} to hit and +{artifact:Cleaver.damageBonus} damage against everything. Each swing sweeps three squares: your target and those on either side of it."
  danger:
    vanilla: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance).
    slashem: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - 3.6.7 5.0.0: The sweep hits pets and peacefuls beside your target too.
    - vanilla: It is the first sacrifice gift of a Barbarian, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
    - slashem: It is among the first sacrifice gifts of a Barbarian, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source:
    3.4.3 slashem: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts
    3.6.7 5.0.0: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts; uhitm.c hitum_cleave

- about: Grimtooth
  games: core
  does:
    3.4.3 slashem: An orcish dagger with +{artifact:Grimtooth.toHitBonus} to hit and +{artifact:Grimtooth.damageBonus} damage against everything.
    3.6.7: An orcish dagger with +{artifact:Grimtooth.damageBonus} damage against everything, and +{artifact:Grimtooth.toHitBonus} to hit elves. Wielded, it warns of elves.
    5.0.0: An orcish dagger with +{artifact:Grimtooth.damageBonus} damage against everything, and always poisoned. Wielded, it gives poison resistance and warns of elves. Invoke it to fling venom.
  danger:
    3.4.3: Unless you are chaotic with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance).
    3.6.7 5.0.0: Unless you are chaotic with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance). An elf cannot wield it.
    slashem: Unless you are chaotic with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  wielded:
    5.0.0: Poison resistance, warning of elves and +{artifact:Grimtooth.toHitBonus} to hit them.
  invoked:
    5.0.0: Flings blinding or acid venom, at random, in a direction. It then needs a rest, typically about 100 turns, but can be invoked sooner for 25 energy.
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source:
    3.4.3 3.6.7 slashem: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c artifact_hit; artifact.c spec_dbon
    5.0.0: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c artifact_hit; artifact.c spec_dbon; artifact.c invoke_fling_poison; artifact.c permapoisoned

- about: Orcrist
  games: core
  does:
    3.4.3: An elven broadsword with +{artifact:Orcrist.toHitBonus} to hit and double damage against orcs.
    3.6.7 5.0.0: An elven broadsword with +{artifact:Orcrist.toHitBonus} to hit and double damage against orcs. Wielded, it glows near orcs and shows where they are.
    slashem: An elven broadsword with +{artifact:Orcrist.toHitBonus} to hit and double damage against orcs. It also tries to cancel them on 3 swings in 20.
  danger: It can blast an orc who touches it, but no one else.
  notes:
    - Anyone can make it by naming an elven broadsword Orcrist. It then counts as an existing artifact, which lowers the odds of gifts and artifact wishes.
  source: artifact.c artifact_hit; artifact.c spec_dbon; artilist.h; artifact.c touch_artifact; artifact.c restrict_name

- about: Sting
  games: core
  does:
    vanilla: An elven dagger with +{artifact:Sting.toHitBonus} to hit and double damage against orcs. Wielded, it shows where orcs are and cuts you out of webs.
    slashem: An elven dagger that shows where orcs are and cuts you out of webs when wielded. Its bonus against orcs never applies in this game.
  danger:
    vanilla: It can blast an orc who touches it, but no one else.
  notes:
    - Anyone can make it by naming an elven dagger Sting. It then counts as an existing artifact, which lowers the odds of gifts and artifact wishes.
  source: artilist.h; artifact.c touch_artifact; artifact.c restrict_name; artifact.c spec_applies; hack.c

- about: Magicbane
  games: core
  does: An athame that gives magic resistance when wielded, and blocks 19 in 20 attempts to curse your items. Its hits can stun, scare, cancel or probe, and it engraves without dulling.
  danger:
    vanilla: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance).
    slashem: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  cursed: It dulls when you engrave with it.
  wielded: "Magic resistance and protection from curses. Unless the target resists: +{artifact:Magicbane.toHitBonus} to hit and +{artifact:Magicbane.damageBonus} damage. Its special effects add 1d4 to 4d4 more, and scaring and canceling grow rarer from +3 up."
  notes:
    - vanilla: It is the first sacrifice gift of a Wizard, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
    - slashem: It is among the first sacrifice gifts of a Wizard, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts; artifact.c Mb_hit; sit.c rndcurse; engrave.c doengrave

- about: Frost Brand
  games: core
  does:
    3.4.3 3.6.7 slashem: A long sword with +{artifact:Frost Brand.toHitBonus} to hit and double damage, as cold, against anything that does not resist cold. Wielded, it gives cold resistance.
    5.0.0: A long sword with +{artifact:Frost Brand.toHitBonus} to hit and double damage, as cold, against anything that does not resist cold. Wielded, it gives cold resistance. Invoke it for a snowstorm.
  invoked:
    5.0.0: Casts cone of cold as an Expert would, at a spot that you choose. It then needs a rest, typically about 100 turns.
  notes:
    - It is unaligned, so it blasts no one. Its cold can shatter the potions that its victim carries.
    - It can be a sacrifice gift, be found at random, or be wished for.
  source:
    3.4.3 3.6.7 slashem: artifact.c mk_artifact; artilist.h; artifact.c touch_artifact; artifact.c artifact_hit; artifact.c spec_dbon
    5.0.0: artifact.c mk_artifact; artilist.h; artifact.c touch_artifact; artifact.c artifact_hit; artifact.c spec_dbon; artifact.c invoke_storm_spell

- about: Fire Brand
  games: core
  does:
    3.4.3 3.6.7 slashem: A long sword with +{artifact:Fire Brand.toHitBonus} to hit and double damage, as fire, against anything that does not resist fire. Wielded, it gives fire resistance.
    5.0.0: A long sword with +{artifact:Fire Brand.toHitBonus} to hit and double damage, as fire, against anything that does not resist fire. Wielded, it gives fire resistance. Invoke it for a firestorm.
  invoked:
    5.0.0: Casts fireball as an Expert would, at a spot that you choose. It then needs a rest, typically about 100 turns.
  notes:
    - It is unaligned, so it blasts no one. Its fire can destroy the scrolls, potions and spellbooks that its victim carries.
    - 5.0.0: It burns engravings into the floor, and burns through webs.
    - It can be a sacrifice gift, be found at random, or be wished for.
  source:
    3.4.3 3.6.7 slashem: artifact.c mk_artifact; artilist.h; artifact.c touch_artifact; artifact.c artifact_hit; artifact.c spec_dbon
    5.0.0: artifact.c mk_artifact; artilist.h; artifact.c touch_artifact; artifact.c artifact_hit; artifact.c spec_dbon; artifact.c invoke_storm_spell; engrave.c doengrave_sfx_item

- about: Dragonbane
  games: core
  does:
    3.4.3: A broadsword with +{artifact:Dragonbane.toHitBonus} to hit and double damage against dragons.
    3.6.7 5.0.0: A broadsword with +{artifact:Dragonbane.toHitBonus} to hit and double damage against dragons. Wielded, it gives reflection.
    slashem: A broadsword with +{artifact:Dragonbane.toHitBonus} to hit and double damage against dragons. It also tries to cancel them on 3 swings in 20.
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artifact.c artifact_hit; artifact.c spec_dbon; artifact.c mk_artifact; artilist.h; artifact.c touch_artifact

- about: Demonbane
  games: core
  does:
    3.4.3: A long sword with +{artifact:Demonbane.toHitBonus} to hit and double damage against demons.
    3.6.7: A long sword with +{artifact:Demonbane.toHitBonus} to hit and double damage against demons. While you wield it, demons cannot summon more demons.
    5.0.0: A silver mace with +{artifact:Demonbane.toHitBonus} to hit and double damage against demons. While you wield it, demons cannot summon more demons. Invoke it to banish them.
    slashem: A long sword with +{artifact:Demonbane.toHitBonus} to hit and double damage against demons. It also tries to cancel them on 3 swings in 20.
  danger:
    vanilla: Unless you are of its alignment (lawful) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance).
    slashem: Unless you are of its alignment (lawful) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  wielded:
    5.0.0: Demons cannot summon help, but demon lords and princes will not be peaceful or take bribes.
  invoked:
    5.0.0: Sends the demons and imps in view to Gehennom, or teleports them if you are there. It works on a lord 1 time in 2, a prince 1 in 3, and rarely on an unfinished quest. It then needs a rest, typically about 100 turns.
  notes:
    - 5.0.0: It is the first sacrifice gift of a Priest, and takes that hero's starting alignment.
    - It can be a sacrifice gift, be found at random, or be wished for.
  source:
    3.4.3 slashem: artifact.c artifact_hit; artifact.c spec_dbon; artilist.h; artifact.c touch_artifact; artifact.c mk_artifact
    3.6.7: artifact.c artifact_hit; artifact.c spec_dbon; artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; minion.c msummon
    5.0.0: artifact.c artifact_hit; artifact.c spec_dbon; artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; minion.c msummon; artifact.c invoke_banish; minion.c demon_talk

- about: Werebane
  games: core
  does:
    vanilla: A silver saber with +{artifact:Werebane.toHitBonus} to hit and double damage against werecreatures. Wielded, it keeps you from catching lycanthropy.
    slashem: A silver saber with +{artifact:Werebane.toHitBonus} to hit and double damage against werecreatures. Wielded, it keeps you from catching lycanthropy. It also tries to cancel them on 3 swings in 20.
  danger: It can blast you if you are a lycanthrope, but otherwise suits any alignment.
  notes:
    - Being silver, it does extra damage to werecreatures, vampires and demons.
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artifact.c artifact_hit; artifact.c spec_dbon; artifact.c mk_artifact; artilist.h; artifact.c touch_artifact

- about: Grayswandir
  games: core
  does: A silver saber with +{artifact:Grayswandir.toHitBonus} to hit and double damage against everything. Wielded, it gives hallucination resistance.
  danger:
    vanilla: Unless you are lawful with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance).
    slashem: Unless you are lawful with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - Being silver, it does extra damage to werecreatures, vampires and demons.
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c artifact_hit; artifact.c spec_dbon

- about: Giantslayer
  games: vanilla
  does:
    3.4.3 3.6.7: A long sword with +{artifact:Giantslayer.toHitBonus} to hit and double damage against giants.
    5.0.0: A long sword with +{artifact:Giantslayer.toHitBonus} to hit and double damage against giants. Wielded, it keeps you from being knocked back while on the ground.
  danger: Unless you are neutral with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance).
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source:
    3.4.3 3.6.7: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact
    5.0.0: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; uhitm.c m_is_steadfast

- about: Giantkiller
  games: slashem
  does: An axe with +{artifact:Giantkiller.toHitBonus} to hit and double damage against giants. It also tries to cancel them on 3 swings in 20.
  danger: Unless you are neutral with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artifact.c artifact_hit; artifact.c spec_dbon; artilist.h; artifact.c touch_artifact; artifact.c mk_artifact

- about: Ogresmasher
  games: core
  does:
    3.4.3: A war hammer with +{artifact:Ogresmasher.toHitBonus} to hit and double damage against ogres.
    3.6.7 5.0.0: A war hammer with +{artifact:Ogresmasher.toHitBonus} to hit and double damage against ogres. Wielded, it sets your Constitution to 25.
    slashem: A war hammer with +{artifact:Ogresmasher.toHitBonus} to hit and double damage against ogres. It also tries to cancel them on 3 swings in 20.
  notes:
    - 5.0.0: It knocks much smaller monsters back 1 hit in 2, where other blunt weapons do 1 in 6.
    - It can be a sacrifice gift, be found at random, or be wished for.
  source:
    3.4.3 slashem: artifact.c artifact_hit; artifact.c spec_dbon; artifact.c mk_artifact; artilist.h; artifact.c touch_artifact
    3.6.7: artifact.c artifact_hit; artifact.c spec_dbon; artifact.c mk_artifact; artilist.h; artifact.c touch_artifact; attrib.c acurr
    5.0.0: artifact.c artifact_hit; artifact.c spec_dbon; artifact.c mk_artifact; artilist.h; artifact.c touch_artifact; attrib.c acurr; uhitm.c mhitm_knockback

- about: Trollsbane
  games: core
  does:
    3.4.3: A morning star with +{artifact:Trollsbane.toHitBonus} to hit and double damage against trolls.
    3.6.7: A morning star with +{artifact:Trollsbane.toHitBonus} to hit and double damage against trolls. Troll corpses do not revive while you wield it.
    5.0.0: A morning star with +{artifact:Trollsbane.toHitBonus} to hit and double damage against trolls. Trolls that it kills do not revive. Wielded, it gives regeneration.
    slashem: A morning star with +{artifact:Trollsbane.toHitBonus} to hit and double damage against trolls. It also tries to cancel them on 3 swings in 20.
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source:
    3.4.3 slashem: artifact.c artifact_hit; artifact.c spec_dbon; artifact.c mk_artifact; artilist.h; artifact.c touch_artifact
    3.6.7: artifact.c artifact_hit; artifact.c spec_dbon; artifact.c mk_artifact; artilist.h; artifact.c touch_artifact; zap.c revive
    5.0.0: artifact.c artifact_hit; artifact.c spec_dbon; artifact.c mk_artifact; artilist.h; artifact.c touch_artifact; monst.h troll_baned

- about: Vorpal Blade
  games: core
  does:
    vanilla: A long sword that beheads on 1 swing in 20, killing outright, and always beheads a jabberwock that it hits. It has +{artifact:Vorpal Blade.toHitBonus} to hit and +1 damage.
    slashem: A long sword that beheads on 1 swing in 10, killing outright, and always beheads a jabberwock that it hits. It has +{artifact:Vorpal Blade.toHitBonus} to hit and +1 damage.
  danger:
    vanilla: Unless you are neutral with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance). In a monster's hand it can behead you.
    slashem: Unless you are neutral with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance). In a monster's hand it can behead you.
  notes:
    - Headless, amorphous and incorporeal monsters cannot be beheaded.
    - It is the crowning gift of a neutral hero, and can also be a sacrifice gift, be found or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c artifact_hit; artifact.c spec_dbon; pray.c gcrownu

- about: Snickersnee
  games: core
  does:
    3.4.3 3.6.7 slashem: A katana with +{artifact:Snickersnee.damageBonus} damage against everything.
    5.0.0: A katana with +{artifact:Snickersnee.damageBonus} damage against everything. Once a turn you can apply it to strike a monster two squares away, like a polearm, and that takes no time.
  danger:
    vanilla: Unless you are of its alignment (lawful) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance).
    slashem: Unless you are of its alignment (lawful) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - vanilla: It is the first sacrifice gift of a Samurai, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
    - slashem: It is among the first sacrifice gifts of a Samurai, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source:
    3.4.3 3.6.7 slashem: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts
    5.0.0: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts; apply.c use_pole

- about: Sunsword
  games: core
  does:
    3.4.3 3.6.7 slashem: A long sword with +{artifact:Sunsword.toHitBonus} to hit and double damage against undead. Wielded, it gives light and protects you from being blinded by flashes.
    5.0.0: A long sword with +{artifact:Sunsword.toHitBonus} to hit and double damage against undead. Wielded, it gives light and protects you from being blinded by flashes. Invoke it for a blinding ray.
  danger:
    vanilla: Unless you are lawful with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 4d4 damage (2d4 with magic resistance).
    slashem: Unless you are lawful with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  invoked:
    5.0.0: Fires a blinding ray in a direction; up or down, it lights your square. It then needs a rest, typically about 100 turns, but can be invoked sooner for 25 energy.
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source:
    3.4.3 3.6.7 slashem: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c artifact_light; mondata.c resists_blnd
    5.0.0: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c artifact_light; mondata.c resists_blnd; artifact.c invoke_blinding_ray

- about: The Orb of Detection
  games: core
  does: A crystal ball that gives magic resistance, telepathy and half spell damage when carried. Invoke it to turn invisibility on or off.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not an Archeologist, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not an Archeologist, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  carried: Magic resistance, telepathy and half spell damage.
  invoked: Turns invisibility on or off. Once off, it needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of an Archeologist, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam

- about: The Heart of Ahriman
  games: core
  does: A luckstone that also gives stealth when carried. Invoke it to turn levitation on or off.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Barbarian, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Barbarian, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  carried: Stealth, and all the effects of a luckstone.
  invoked: Turns levitation on or off. Dropping it ends the levitation. Once off, it needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Barbarian, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam

- about: The Sceptre of Might
  games: core
  does:
    3.4.3: A mace with +{artifact:The Sceptre of Might.toHitBonus} to hit and double damage against monsters not of its alignment. Carried, it gives magic resistance. Invoke it to toggle conflict.
    3.6.7 5.0.0: A mace with +{artifact:The Sceptre of Might.toHitBonus} to hit and double damage against monsters not of its alignment. Wielded, it gives magic resistance. Invoke it to turn conflict on or off.
    slashem: A mace with +{artifact:The Sceptre of Might.toHitBonus} to hit and +{artifact:The Sceptre of Might.damageBonus} damage against monsters not of its alignment. Carried, it gives magic resistance. Invoke it to toggle conflict.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Caveman, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Caveman, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  wielded:
    3.6.7 5.0.0: Magic resistance. Carrying it is not enough.
  carried:
    3.4.3 slashem: Magic resistance.
  invoked: Turns conflict on or off. Once off, it needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Caveman, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam

- about: The Staff of Aesculapius
  games: core
  does:
    vanilla: A quarterstaff that does double damage and drains a level, unless the target resists draining. Wielded, it gives regeneration and drain resistance. Invoke it to heal and to cure sickness and sliming.
    slashem: A quarterstaff that does double damage and drains a level, unless the target resists draining. Wielded, it gives regeneration. Invoke it to heal and to cure sickness and sliming.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Healer, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Healer, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  wielded:
    vanilla: Regeneration and level drain resistance. Half of the hit points that it drains heal you.
    slashem: Regeneration, but no level drain resistance. Half of the hit points that it drains heal you.
  invoked: Heals half of your lost hit points, and cures sickness, sliming and blindness. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Healer, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; artifact.c artifact_hit; artifact.c spec_dbon

- about: The Magic Mirror of Merlin
  games: core
  does: A mirror that gives magic resistance and telepathy when carried. For a Knight it doubles the damage of most attack spells.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Knight, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Knight, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  carried: Magic resistance and telepathy; for a Knight, double damage from most attack spells. It gives no reflection.
  notes:
    - It whispers a rumor when applied or wielded, which is true if it is blessed.
    - The quest artifact of a Knight, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; artifact.c arti_speak; zap.c bhitm; zap.c zhitm

- about: The Eyes of the Overworld
  games: core
  does:
    3.4.3 slashem: Lenses that give magic resistance when carried. Worn, they give X-ray (astral) vision through walls within 3 squares, and let you see while blinded. Invoke them for enlightenment.
    3.6.7 5.0.0: Lenses that, when worn, give magic resistance and X-ray (astral) vision through walls within 3 squares, and let you see while blinded. Invoke them for enlightenment.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Monk, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Monk, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  wielded:
    3.4.3 slashem: "When worn: X-ray vision within 3 squares, and sight despite blindness."
    3.6.7 5.0.0: "When worn: magic resistance, X-ray vision within 3 squares, and sight despite blindness. Carrying them is not enough."
  carried:
    3.4.3 slashem: Magic resistance.
  invoked: Gives enlightenment. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Monk, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; artifact.c set_artifact_intrinsic

- about: The Mitre of Holiness
  games: core
  does: A helm of brilliance that gives fire resistance when carried. Worn by a Priest, it halves melee damage from undead and demons. Invoke it to regain energy.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Priest, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Priest, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  wielded:
    3.4.3 slashem: "When worn: its enchantment is added to Intelligence and Wisdom, and a Priest takes half melee damage from undead and demons."
    3.6.7 5.0.0: "When worn: its enchantment is added to Intelligence and Wisdom, and a Priest takes half melee damage from undead and demons. It also adds 1 to magic cancellation."
  carried: Fire resistance.
  invoked: Restores half of your missing energy, up to 120, or all of it if little is missing. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Priest, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; mhitu.c hitmu

- about: The Longbow of Diana
  games: core
  does: A bow with +{artifact:The Longbow of Diana.toHitBonus} to hit that gives reflection when wielded and telepathy when carried. Invoke it to create arrows.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Ranger, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Ranger, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  wielded:
    3.4.3 3.6.7 slashem: Reflection.
    5.0.0: Reflection. A Ranger can fire one more arrow in each volley.
  carried: Telepathy.
  invoked: Creates a stack of arrows, blessed or cursed as the bow is. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Ranger, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source:
    3.4.3 3.6.7 slashem: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam
    5.0.0: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; dothrow.c throw_obj

- about: The Master Key of Thievery
  games: core
  does: A skeleton key that gives warning, teleport control and half physical damage when carried. Invoke it to disarm a trap on a door or box without fail.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Rogue, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Rogue, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  wielded:
    3.6.7 5.0.0: Without gloves, it feels warmer the more unseen traps are next to you.
  carried:
    3.4.3 slashem: Warning, teleport control and half physical damage.
    3.6.7 5.0.0: Warning, teleport control and half physical damage. It always finds traps on the locks that it opens, if it is not cursed for a Rogue, or blessed for anyone else.
  invoked: Untraps, always finding and disarming a trap on a door or box. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Rogue, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source:
    3.4.3 slashem: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; trap.c untrap
    3.6.7 5.0.0: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; trap.c untrap; artifact.c mkot_trap_warn; artifact.c is_magic_key

- about: The Tsurugi of Muramasa
  games: core
  does:
    vanilla: A two-handed sword with +{artifact:The Tsurugi of Muramasa.damageBonus} damage that cuts its victim in half on 1 swing in 20, killing outright; big monsters take double damage instead. Carried, it acts as a luckstone.
    slashem: A two-handed sword that cuts its victim in half on 1 swing in 10, killing outright; big monsters take double damage instead. Carried, it acts as a luckstone.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Samurai, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Samurai, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  wielded:
    3.6.7 5.0.0: It adds 1 to magic cancellation.
  carried: It acts as a luckstone.
  notes:
    - In a monster's hand, such as Ashikaga Takauji's, it can cut you in half.
    - The quest artifact of a Samurai, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; artifact.c artifact_hit; artifact.c spec_dbon; artifact.c confers_luck

- about: The Platinum Yendorian Express Card
  games: core
  does: A credit card that gives magic resistance, telepathy and half spell damage when carried. Invoke it to recharge an item, as a scroll of charging does.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Tourist, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Tourist, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  carried: Magic resistance, telepathy and half spell damage.
  invoked: Charges one item. The charging is blessed only if the card is blessed and you are a Tourist, and cursed if the card is cursed. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Tourist, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam

- about: The Orb of Fate
  games: core
  does: A crystal ball that gives warning, half physical damage and half spell damage when carried, and acts as a luckstone. Invoke it to level teleport.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Valkyrie, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Valkyrie, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  carried: Warning, half physical damage and half spell damage, and it acts as a luckstone. It gives no magic resistance.
  invoked: Level teleports you, at random unless you have teleport control. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Valkyrie, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; artifact.c confers_luck

- about: The Eye of the Aethiopica
  games: core
  does:
    3.4.3 slashem: An amulet of ESP that gives magic resistance, fast energy regeneration and half spell damage when carried. Invoke it for a portal to another dungeon branch.
    3.6.7 5.0.0: An amulet of ESP that gives fast energy regeneration and half spell damage when carried, and magic resistance when worn. Invoke it for a portal to another dungeon branch.
  danger:
    vanilla: It blasts you for 4d10 damage (2d10 with magic resistance) if you are not a Wizard, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
    slashem: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Wizard, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  wielded:
    3.4.3 slashem: "When worn: telepathy."
    3.6.7 5.0.0: "When worn: magic resistance and telepathy."
  carried:
    3.4.3 slashem: Magic resistance, fast energy regeneration and half spell damage.
    3.6.7 5.0.0: Fast energy regeneration and half spell damage.
  invoked: Takes you to another branch that you have visited. It fails while you carry the Amulet of Yendor, and on the Planes. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Wizard, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam

- about: Firewall
  games: slashem
  does: An athame with +{artifact:Firewall.toHitBonus} to hit and +{artifact:Firewall.damageBonus} fire damage, unless the target resists fire. Wielded, it gives fire resistance.
  danger: Unless you are of its alignment (lawful) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of a Flame Mage, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts; artifact.c artifact_hit; artifact.c spec_dbon

- about: Deep Freeze
  games: slashem
  does: An athame with +{artifact:Deep Freeze.toHitBonus} to hit and +{artifact:Deep Freeze.damageBonus} cold damage, unless the target resists cold. Wielded, it gives cold resistance.
  danger: Unless you are of its alignment (chaotic) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of an Ice Mage, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts; artifact.c artifact_hit; artifact.c spec_dbon

- about: Quick Blade
  games: slashem
  does: An elven short sword with +{artifact:Quick Blade.toHitBonus} to hit and +{artifact:Quick Blade.damageBonus} damage against everything. It gives no speed.
  danger: Unless you are lawful with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact

- about: Sword of Justice
  games: slashem
  does: A long sword with +{artifact:Sword of Justice.toHitBonus} to hit and +{artifact:Sword of Justice.damageBonus} damage against monsters not of its alignment.
  danger: Unless you are of its alignment (lawful) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of a Yeoman, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts

- about: Skullcrusher
  games: slashem
  does: A club with +{artifact:Skullcrusher.toHitBonus} to hit and +{artifact:Skullcrusher.damageBonus} damage against everything.
  danger: Unless you are of its alignment (lawful) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of a Caveman, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts

- about: Reaper
  games: slashem
  does: A halberd with +{artifact:Reaper.toHitBonus} to hit and +{artifact:Reaper.damageBonus} damage against everything. As a polearm, it must be applied at a distance or used from a steed.
  danger: Unless you are of its alignment (lawful) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of a Yeoman, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts

- about: Holy Spear of Light
  games: slashem
  does: A silver spear with +{artifact:Holy Spear of Light.toHitBonus} to hit and +{artifact:Holy Spear of Light.damageBonus} damage against undead, which always gives light. Invoke it to light the area and burn nearby undead and demons.
  danger: Unless you are lawful with an alignment record of 0 or more, touching it always blasts you, for 8d10 damage (6d10 with magic resistance).
  invoked: Lights the area. Undead and demons in view within 9 squares that fail to resist lose up to 90% of their hit points. If you are undead, you lose 99% of yours, and die if you have under 100. It then needs a rest, typically about 100 turns.
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c artifact_light

- about: Luckblade
  games: slashem
  does: A short sword with +{artifact:Luckblade.toHitBonus} to hit and +{artifact:Luckblade.damageBonus} damage against everything. Carried, it acts as a luckstone.
  danger: Unless you are neutral with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c confers_luck

- about: Sword of Balance
  games: slashem
  does: A silver short sword with +{artifact:Sword of Balance.toHitBonus} to hit and +{artifact:Sword of Balance.damageBonus} damage against monsters that are not neutral.
  danger: Unless you are neutral with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact

- about: Disrupter
  games: slashem
  does: A mace with +{artifact:Disrupter.toHitBonus} to hit and +{artifact:Disrupter.damageBonus} damage against undead.
  danger: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of a Priest, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts

- about: Gauntlets of Defense
  games: slashem
  does: Gauntlets of dexterity that give half physical damage, even when only carried. Invoke them to turn invisibility on or off.
  danger: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  carried: Half physical damage.
  invoked: Turns invisibility on or off. Once off, it needs a rest, typically about 100 turns.
  notes:
    - It is among the first sacrifice gifts of a Monk, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts

- about: Mirrorbright
  games: slashem
  does: A shield that gives reflection and hallucination resistance when worn.
  danger: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of a Healer, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts

- about: Deluder
  games: slashem
  does: A cloak that gives displacement and stealth when worn. Carried, it acts as a luckstone.
  danger: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of a Wizard, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts; artifact.c confers_luck

- about: Whisperfeet
  games: slashem
  does: Speed boots that make you very fast and stealthy when worn. Carried, they act as a luckstone.
  danger: Unless you are of its alignment (neutral) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of a Tourist, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts; artifact.c confers_luck

- about: Serpent's Tongue
  games: slashem
  does: "A dagger with +{artifact:Serpent's Tongue.toHitBonus} to hit and double damage against everything. Each hit also poisons: unless the target resists, it dies outright 1 time in 10, and otherwise takes 3 to 24 more damage."
  danger: Unless you are of its alignment (chaotic) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of a Necromancer, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts; artifact.c artifact_hit; artifact.c spec_dbon

- about: Doomblade
  games: slashem
  does: An orcish short sword with +{artifact:Doomblade.damageBonus} damage against everything. On 1 swing in 4 it plunges deep, for 5 to 20 more.
  danger: Unless you are chaotic with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c artifact_hit; artifact.c spec_dbon

- about: Thiefbane
  games: slashem
  does: A long sword that beheads humans and elves (any @) on 1 swing in 10, and drains a level from them with other hits. It has no bonus against anything else.
  danger: In a monster's hand it can behead you. Touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance), unless you are chaotic and polymorphed into something other than an @.
  notes:
    - One-eyed Sam wields it in the black market. It cannot be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c artifact_hit; artifact.c spec_dbon; objnam.c readobjnam; shknam.c

- about: Deathsword
  games: slashem
  does: A two-handed sword with +{artifact:Deathsword.toHitBonus} to hit and +{artifact:Deathsword.damageBonus} damage against humans.
  danger: Unless you are of its alignment (chaotic) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance). It blasts a human in the same way.
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact

- about: Bat from Hell
  games: slashem
  does: A baseball bat with +{artifact:Bat from Hell.toHitBonus} to hit and +{artifact:Bat from Hell.damageBonus} damage against everything.
  danger: Unless you are of its alignment (chaotic) with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It is among the first sacrifice gifts of a Rogue, and takes that hero's starting alignment. Others can be given it, find it or wish for it.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; artifact.c hack_artifacts

- about: Elfrist
  games: slashem
  does: An orcish spear with +{artifact:Elfrist.toHitBonus} to hit and +{artifact:Elfrist.damageBonus} damage against elves. It also tries to cancel them on 3 swings in 20.
  danger: It can blast an elf who touches it, but no one else.
  notes:
    - Anyone can make it by naming an orcish spear Elfrist.
  source: artifact.c artifact_hit; artifact.c spec_dbon; artilist.h; artifact.c touch_artifact; artifact.c restrict_name

- about: Plague
  games: slashem
  does: A dark elven bow that poisons every arrow it fires, with +{artifact:Plague.toHitBonus} to hit and +{artifact:Plague.damageBonus} damage. Wielded, it gives poison resistance.
  danger: Unless you are chaotic with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; dothrow.c throwit; uhitm.c hmon_hitmon

- about: Hellfire
  games: slashem
  does: A crossbow with +{artifact:Hellfire.toHitBonus} to hit and +{artifact:Hellfire.damageBonus} damage, whose bolts explode in a 2d6 fireball when they hit. Wielded, it gives fire resistance.
  danger: Unless you are chaotic with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - The fireball also catches whatever stands next to the target, including you and your pack.
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; dothrow.c thitmonst; uhitm.c hmon_hitmon

- about: Houchou
  games: slashem
  does: A spoon that kills whatever it hits when thrown. It usually breaks on a hit, as a dart does.
  danger: Unless you are chaotic with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artilist.h; artifact.c touch_artifact; artifact.c mk_artifact; weapon.c dmgval; uhitm.c hmon_hitmon; dothrow.c thitmonst

- about: Wallet of Perseus
  games: slashem
  does: "A better bag of holding: its contents weigh a third as much, or a sixth if it is blessed."
  danger: Like any bag of holding, it explodes if you put in another magic bag or a charged wand of cancellation.
  cursed: Its contents weigh four times as much, and items can vanish when you open it.
  notes:
    - It can be a sacrifice gift, be found at random, or be wished for.
  source: artifact.c mk_artifact; artilist.h; artifact.c touch_artifact; mkobj.c weight; pickup.c mbag_explodes

- about: Nighthorn
  games: slashem
  does: A unicorn horn that gives reflection when wielded. It cures ailments when applied, like any other.
  danger: Unless you are lawful with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance).
  notes:
    - Nightmare leaves it when killed, on the lawful quest. It is cursed then, so do not apply it at once. It cannot be wished for.
  source: artilist.h; artifact.c touch_artifact; objnam.c readobjnam; mon.c make_corpse

- about: The Key of Law
  games: slashem
  does: Unlocks two of the six special doors in Vlad's Tower, which no ordinary key opens. It also works as a skeleton key that never breaks.
  danger: Unless you are lawful with an alignment record of 0 or more, touching it always blasts you, for 8d10 damage (6d10 with magic resistance).
  notes:
    - Nightmare carries it, on the lawful quest. It cannot be wished for.
  source: artilist.h; artifact.c touch_artifact; objnam.c readobjnam; makemon.c makemon; lock.c pick_lock; tower.des

- about: The Key of Neutrality
  games: slashem
  does: Unlocks two of the six special doors in Vlad's Tower, which no ordinary key opens. It also works as a skeleton key that never breaks.
  danger: Unless you are neutral with an alignment record of 0 or more, touching it always blasts you, for 8d10 damage (6d10 with magic resistance).
  notes:
    - The Beholder carries it, on the neutral quest. It cannot be wished for.
  source: artilist.h; artifact.c touch_artifact; objnam.c readobjnam; makemon.c makemon; lock.c pick_lock; tower.des

- about: The Key of Chaos
  games: slashem
  does: Unlocks two of the six special doors in Vlad's Tower, which no ordinary key opens. It also works as a skeleton key that never breaks.
  danger: Unless you are chaotic with an alignment record of 0 or more, touching it always blasts you, for 8d10 damage (6d10 with magic resistance).
  notes:
    - Vecna carries it, on the chaotic quest. It cannot be wished for.
  source: artilist.h; artifact.c touch_artifact; objnam.c readobjnam; makemon.c makemon; lock.c pick_lock; tower.des

- about: The Eye of the Beholder
  games: slashem
  does: Invoke it for a death gaze that takes two thirds of the hit points of every monster in view but the undead, pets included. Each use costs 3 Luck and 3 alignment, and at Luck -10 or worse it kills you.
  danger: Unless you are neutral with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance). Eating it does 150 to 199 damage.
  notes:
    - The Beholder leaves it when killed, on the neutral quest. It cannot be wished for. Offered at an altar, it is a sacrifice of the highest value.
  source: artilist.h; artifact.c touch_artifact; objnam.c readobjnam; artifact.c arti_invoke; mon.c make_corpse; eat.c fpostfx; pray.c dosacrifice

- about: The Hand of Vecna
  games: slashem
  does: Carried, it gives regeneration, half physical damage and cold resistance; wielded, level drain resistance. Invoke it to summon tame undead, at a cost of 3 Luck and 3 alignment.
  danger: Unless you are chaotic with an alignment record of 0 or more, touching it blasts you 1 time in 4, for 8d6 damage (6d6 with magic resistance). Eating it does 150 to 199 damage.
  wielded: Level drain resistance.
  carried: Regeneration, half physical damage and cold resistance.
  invoked: Summons 4 to 7 tame undead, and costs 3 Luck and 3 alignment. At Luck -10 or worse it also claws you for 5 to 24 damage. It then needs a rest, typically about 100 turns.
  notes:
    - Vecna leaves it when killed, on the chaotic quest. It cannot be wished for. Offered at an altar, it is a sacrifice of the highest value.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; objnam.c readobjnam; mon.c make_corpse; eat.c fpostfx; pray.c dosacrifice

- about: The Candle of Eternal Flame
  games: slashem
  does: A candle that never goes out, and gives cold resistance, warning and teleport control when carried. Invoke it to summon a tame fire elemental.
  danger: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Flame Mage, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  carried: Cold resistance, warning and teleport control.
  invoked: Summons a tame fire elemental. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Flame Mage, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; artifact.c artifact_light

- about: The Storm Whistle
  games: slashem
  does: A magic whistle that gives fire resistance, warning and teleport control when carried. Invoke it to summon a tame water elemental.
  danger: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not an Ice Mage, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  carried: Fire resistance, warning and teleport control.
  invoked: Summons a tame water elemental. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of an Ice Mage, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam

- about: The Great Dagger of Glaurgnaa
  games: slashem
  does: A great dagger that drains a level from monsters not of its alignment, unless they resist draining. Carried, it gives magic resistance. Invoke it to regain energy.
  danger: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Necromancer, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  wielded: "Against monsters that it can drain: +{artifact:The Great Dagger of Glaurgnaa.toHitBonus} to hit and +{artifact:The Great Dagger of Glaurgnaa.damageBonus} damage, and half of the hit points drained heal you."
  carried: Magic resistance.
  invoked: Restores half of your missing energy, up to 120, or all of it if little is missing. It then needs a rest, typically about 100 turns.
  notes:
    - The quest artifact of a Necromancer, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artifact.c arti_invoke; artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; artifact.c artifact_hit; artifact.c spec_dbon

- about: The Stake of Van Helsing
  games: slashem
  does: A wooden stake with +{artifact:The Stake of Van Helsing.toHitBonus} to hit and +{artifact:The Stake of Van Helsing.damageBonus} damage, which kills a vampire outright 1 hit in 10. Carried, it gives magic resistance.
  danger: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not an Undead Slayer, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  carried: Magic resistance.
  notes:
    - The quest artifact of an Undead Slayer, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam; uhitm.c hmon_hitmon

- about: The Crown of Saint Edward
  games: slashem
  does: A helm of telepathy that gives magic resistance and half spell damage when carried, and telepathy when worn.
  danger: It blasts you for 8d10 damage (6d10 with magic resistance) if you are not a Yeoman, or if your alignment differs from its own or your record is negative. If both role and alignment are wrong, it also evades your grasp.
  wielded: "When worn: telepathy."
  carried: Magic resistance and half spell damage.
  notes:
    - The quest artifact of a Yeoman, who wins it from the quest nemesis and cannot wish for it. Other roles can. For its own role it takes the hero's starting alignment.
  source: artilist.h; artifact.c touch_artifact; artifact.c hack_artifacts; objnam.c readobjnam
