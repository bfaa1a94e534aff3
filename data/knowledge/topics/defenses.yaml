- title: What Elbereth does
  games: core
  aliases: [Elbereth, E-word]
  lead:
    3.4.3 slashem: While you stand on Elbereth, most monsters will not melee you and flee when adjacent. Engrave it with E, using - for a finger. Humans, elves, minotaurs, angels and the Riders ignore it.
    3.6.7 5.0.0: While you stand on Elbereth, most monsters will not melee you and flee when adjacent. Engrave just that word with E, using - for a finger. Attacking from it erases it, and it fails in Gehennom and on the Planes.
  facts:
    - It does not stop missiles, wands, breath or spells from a distance, or work on a blinded monster.
    - 3.6.7 5.0.0: Humans, elves, minotaurs, angels and the Riders ignore it.
    - 5.0.0: So does every unique monster, and a scared monster with nowhere to flee may still hit you.
  asks:
    - what does elbereth do
    - how do i use elbereth
    - how does the e word work
    - why do people engrave elbereth
    - how to write elbereth
    - explain elbereth
    - what is elbereth
  source: monmove.c onscary; monmove.c distfleeck; monmove.c dochug; mon.c setmangry

- title: Who ignores Elbereth
  games: core
  aliases: [Elbereth immunity]
  lead:
    3.4.3 3.6.7: Elbereth is ignored by every @ (humans, soldiers, elves, shopkeepers, the Wizard of Yendor), every A, minotaurs and the Riders, and by any blinded or peaceful monster.
    slashem: Elbereth is ignored by every @ (humans, soldiers, elves, shopkeepers, the Wizard of Yendor), every A, minotaurs, Cthulhu and the Riders, and by any blinded or peaceful monster.
    5.0.0: Elbereth is ignored by every @ (humans, soldiers, elves, shopkeepers), every A, minotaurs, all unique monsters (the Wizard, the Riders, demon lords, quest nemeses), and by any blinded or peaceful monster.
  facts:
    - A werecreature ignores it in human form only. A shapeshifter goes by its present shape.
  asks:
    - what ignores elbereth
    - do soldiers and guards ignore elbereth
    - does elbereth scare elves
    - which monsters dont respect elbereth
    - who is immune to elbereth
    - list of monsters that ignore the e word
    - does elbereth work on everything
    - do blind monsters respect elbereth
    - does elbereth work on bosses
  source: monmove.c onscary

- title: Elbereth in Gehennom
  games: core
  aliases: [Elbereth on the Planes]
  lead:
    3.4.3 slashem: Elbereth works in Gehennom and on the Planes just as it does elsewhere, wherever there is a floor to engrave.
    3.6.7 5.0.0: Elbereth does not work anywhere in Gehennom or on the Planes, the Astral Plane included. A scroll of scare monster on the floor still does.
  asks:
    - does elbereth work in gehennom
    - can i use elbereth in hell
    - does elbereth work on the astral plane
    - elbereth on the elemental planes
    - is the e word useless in gehennom
    - where does elbereth not work
  source: monmove.c onscary

- title: Attacking from Elbereth
  games: core
  aliases: [hypocrite]
  lead:
    3.4.3 slashem: You can attack while standing on Elbereth with no penalty. Each attack scuffs a dust engraving, but a burned one stays whole.
    3.6.7 5.0.0: "Attacking a monster that respects Elbereth, or a peaceful one, while you stand on it erases it, even if burned, and costs up to 5 alignment: \"You feel like a hypocrite.\""
  facts:
    - 3.6.7 5.0.0: Missiles and wands count as attacks. Hitting a hostile monster that ignores Elbereth carries no penalty.
  asks:
    - can i attack while standing on elbereth
    - does fighting erase elbereth
    - why do i feel like a hypocrite
    - can i throw daggers from elbereth
    - is there an alignment penalty for elbereth
    - can i melee from a burned elbereth
  source:
    3.4.3 3.6.7 slashem: mon.c setmangry; uhitm.c attack; engrave.c wipe_engr_at
    5.0.0: mon.c setmangry; uhitm.c do_attack; engrave.c wipe_engr_at

- title: Elbereth against ranged attacks
  games: core
  lead: Elbereth does not stop ranged attacks. A monster that is not next to you can still shoot, throw, breathe, zap wands and cast spells at you. It only scares adjacent monsters out of melee.
  asks:
    - does elbereth stop ranged attacks
    - does elbereth block arrows
    - can dragons breathe on me on elbereth
    - does elbereth protect from wands
    - does elbereth stop spellcasters
    - getting shot while on elbereth
  source: monmove.c distfleeck; monmove.c dochug

- title: Making Elbereth last
  games: core
  aliases: [permanent Elbereth, burned Elbereth]
  lead: Burn it with a wand of fire or lightning, and it does not wear away. One dug with a wand of digging, an athame or a hard gem wears slowly. One in dust smudges as you fight, throw, kick or just wait.
  facts:
    - 3.6.7 5.0.0: Even a burned one is erased if you attack from it a monster that respects it.
    - Engraving with lightning blinds you for a while. On ice, even a burned engraving wears.
  asks:
    - how do i make a permanent elbereth
    - best way to engrave elbereth
    - does elbereth wear off
    - why did my elbereth fade
    - which wands burn elbereth
    - dust vs burned elbereth
    - how long does elbereth last
  source:
    3.4.3 3.6.7 slashem: engrave.c wipe_engr_at; engrave.c doengrave; allmain.c moveloop; mon.c setmangry
    5.0.0: engrave.c wipe_engr_at; engrave.c doengrave; allmain.c moveloop; allmain.c moveloop_core; mon.c setmangry

- title: Misspelling Elbereth
  games: core
  aliases: [Elbereth odds]
  lead: "Elbereth written in the dust comes out right about 73% of the time, as each letter fails 1 time in 25. Check it with the : key. Burned or carved, it is always right unless you are impaired."
  facts:
    - Each letter also fails 1 time in 11 if you are blind, 1 in 7 confused, 1 in 4 stunned and 1 in 2 hallucinating.
    - 3.6.7 5.0.0: The engraving must be that one word alone, so overwrite a bad one rather than add to it.
      3.4.3 slashem: The word counts anywhere in the engraving, so you can add more copies.
  asks:
    - chance that dust elbereth works
    - why is my elbereth misspelled
    - can i engrave elbereth while blind
    - odds of writing elbereth with my finger
    - engraving came out garbled
    - can i write elbereth while confused or stunned
  source: engrave.c doengrave; monmove.c onscary

- title: Elbereth with other text
  games: core
  aliases: [multiple Elbereths]
  lead:
    3.4.3 slashem: Elbereth works anywhere within an engraving, so writing it several times gives spare copies. Capitals do not matter.
    3.6.7 5.0.0: Elbereth works only when it is the whole engraving. "Elbereth Elbereth", or the word with anything added, does nothing. Capitals do not matter.
  asks:
    - can i write elbereth multiple times
    - does elbereth have to be the only text
    - is elbereth case sensitive
    - do several elbereths stack
    - should i add to the current engraving for elbereth
    - does lowercase elbereth work
  source: monmove.c onscary; engrave.c sengr_at

- title: Elbereth guarding a stash
  games: core
  lead:
    3.4.3 slashem: "Elbereth guards a square without you if any item lies on it: monsters that respect it will not step there. On an empty square it works only while you stand there."
    3.6.7 5.0.0: "Elbereth that you engrave does not guard a stash: it works only while you stand on it. A scroll of scare monster on the square works without you."
  asks:
    - does elbereth protect my stash
    - does elbereth work when im not standing on it
    - will elbereth keep monsters off my items
    - can i block a corridor with elbereth
    - do i have to stand on elbereth
    - elbereth under a pile of loot
  source: monmove.c onscary; mon.c mfndpos

- title: Standing on scare monster
  games: core
  aliases: [scare monster square]
  lead:
    3.4.3 slashem: A scroll of scare monster on the floor under you works like an Elbereth that never wears out, even as you fight. Humans, elves, minotaurs, angels, the Riders and blinded monsters ignore it.
    3.6.7: A scroll of scare monster on the floor under you stops melee even as you fight, and works in Gehennom and on humans and minotaurs. Angels, the Riders, the Wizard, and shopkeepers and priests at home ignore it.
    5.0.0: A scroll of scare monster on the floor under you stops melee even as you fight, and works in Gehennom and on minotaurs. Humans, elves, angels and all unique monsters ignore it.
  facts:
    - Picking it up turns a blessed one uncursed. An uncursed one survives one pickup, and turns to dust at the next. A cursed one always does.
  asks:
    - how do i use a scroll of scare monster on the floor
    - who ignores scare monster
    - does scare monster work on minotaurs
    - is scare monster better than elbereth
    - can i fight while standing on scare monster
    - should i drop scare monster instead of reading it
  source: monmove.c onscary; pickup.c pickup_object

- title: What reflection stops
  games: core
  aliases: [reflection]
  lead: "Reflection bounces rays: death, sleep, fire, cold, lightning, magic missile and every dragon breath. It also turns back the gazes of Medusa and floating eyes. It does not stop touch of death, melee, missiles or explosions."
  facts:
    - A reflected ray does not damage your pack.
    - It also stops a priest's lightning spell, but not other spells, a wand of striking or traps.
  asks:
    - what does reflection do
    - what does reflection protect against
    - why do i need reflection
    - what doesnt reflection block
    - is reflection important
    - what can be reflected
  source:
    3.4.3 slashem: zap.c buzz; mhitu.c gazemu; uhitm.c passive; muse.c ureflects; muse.c mbhitm; mcastu.c cast_cleric_spell
    3.6.7: zap.c buzz; zap.c dobuzz; mhitu.c gazemu; uhitm.c passive; muse.c ureflects; muse.c mbhitm; mcastu.c cast_cleric_spell
    5.0.0: zap.c buzz; zap.c dobuzz; mhitu.c gazemu; uhitm.c passive; muse.c ureflects; muse.c mbhitm; mcastu.c mcast_lightning

- title: Sources of reflection
  games: core
  aliases: [getting reflection]
  lead:
    3.4.3: Wear a shield of reflection, an amulet of reflection, or silver dragon scales or scale mail, or wield the Longbow of Diana. No corpse or prayer gives it.
    3.6.7 5.0.0: Wear a shield of reflection, an amulet of reflection, or silver dragon scales or scale mail, or wield Dragonbane or the Longbow of Diana. No corpse or prayer gives it.
    slashem: Wear a shield of reflection, an amulet of reflection, or silver dragon scales or scale mail, or wield Nighthorn or the Longbow of Diana. No corpse or prayer gives it.
  facts:
    - The shield looks like a polished silver shield. Carrying a mirror does not give reflection, and a second source adds nothing.
  asks:
    - how do i get reflection
    - what gives reflection
    - sources of reflection
    - can i get intrinsic reflection
    - does eating a silver dragon give reflection
    - which items grant reflection
  source: muse.c ureflects; eat.c givit

- title: What magic resistance stops
  games: core
  aliases: [magic resistance, MR]
  lead: Magic resistance stops death rays, touch of death, magic missiles, wands of striking, polymorph and teleport traps, and the destroy armor and weaken spells. It does not stop fire, cold, shock, sleep or disintegration.
  facts:
    - It halves psi bolts and open wounds, cuts the paralysis and stun spells to 1 turn, and lessens the curse items spell.
    - It does nothing against stoning, level drain, poison or summoning, and is not the same as magic cancellation.
  asks:
    - what does magic resistance do
    - what does mr protect against
    - why is magic resistance so important
    - what doesnt mr block
    - do i need mr
    - what is magic res good for
  source:
    3.4.3 3.6.7 slashem: zap.c zhitu; muse.c mbhitm; mcastu.c cast_wizard_spell; mcastu.c cast_cleric_spell; teleport.c tele_trap; trap.c dotrap; sit.c rndcurse
    5.0.0: zap.c zhitu; muse.c mbhitm; mcastu.c mcast_death_touch; mcastu.c mcast_destroy_armor; teleport.c tele_trap; trap.c dotrap; trap.c trapeffect_poly_trap; sit.c rndcurse

- title: Sources of magic resistance
  games: core
  aliases: [getting MR]
  lead: Wear a cloak of magic resistance or gray dragon scales or scale mail, or wield Magicbane. Several quest artifacts also give it. No corpse, ring, amulet or prayer does.
  facts:
    - 3.4.3: "Carried: the Orb of Detection, Sceptre of Might, Magic Mirror of Merlin, Eyes of the Overworld, Platinum Yendorian Express Card and Eye of the Aethiopica."
      3.6.7 5.0.0: "Carried: the Orb of Detection, Magic Mirror of Merlin and Platinum Yendorian Express Card. Worn or wielded: the Eyes of the Overworld, Eye of the Aethiopica and Sceptre of Might."
      slashem: "Carried: the Orb of Detection, Sceptre of Might, Magic Mirror of Merlin, Eyes of the Overworld, Platinum Yendorian Express Card, Eye of the Aethiopica, Great Dagger of Glaurgnaa, Stake of Van Helsing and Crown of Saint Edward."
    - Wizards start with the cloak. A second source adds nothing.
  asks:
    - how do i get magic resistance
    - what gives mr
    - sources of magic resistance
    - can i get intrinsic mr
    - does eating a gray dragon give magic resistance
    - which items grant magic res
    - where can i find a cloak of magic resistance
  source: artifact.c set_artifact_intrinsic; worn.c setworn; eat.c givit

- title: Magic resistance or reflection
  games: core
  aliases: [GDSM or SDSM]
  lead: You want both. Only magic resistance stops touch of death, polymorph traps and destroy armor. Only reflection stops breath, disintegration and Medusa's gaze, and keeps rays off your pack. Either stops a death ray.
  facts:
    - Reflection also comes as an amulet or shield, while the only other ordinary source of magic resistance is a cloak.
  asks:
    - mr or reflection which is better
    - gdsm or sdsm
    - gray or silver dragon scale mail
    - difference between reflection and magic resistance
    - do i need both mr and reflection
    - i have reflection do i still need mr
  source:
    3.4.3 slashem: zap.c zhitu; zap.c buzz; mhitu.c gazemu; mcastu.c cast_wizard_spell; trap.c dotrap
    3.6.7: zap.c zhitu; zap.c buzz; zap.c dobuzz; mhitu.c gazemu; mcastu.c cast_wizard_spell; trap.c dotrap
    5.0.0: zap.c zhitu; zap.c buzz; zap.c dobuzz; mhitu.c gazemu; mcastu.c mcast_death_touch; trap.c dotrap; trap.c trapeffect_poly_trap

- title: What magic cancellation does
  games: core
  aliases: [magic cancellation, MC, MC3]
  lead:
    3.4.3 slashem: "Magic cancellation blocks side effects of melee hits, such as level drain, poison, paralysis, sleep, slowing, sliming and lycanthropy: 33% of them at MC1, 65% at MC2 and 98% at MC3. It is not magic resistance."
    3.6.7 5.0.0: "Magic cancellation blocks side effects of melee hits, such as level drain, poison, paralysis, sleep, slowing, sliming and lycanthropy: 30% of them at MC1, 60% at MC2 and 90% at MC3. It is not magic resistance."
  facts:
    - It also blocks fire, cold and shock touches, teleporting, sticking, energy drain and disenchantment.
    - It does nothing against stoning, illness, brain eating, theft, rust, drowning, spells, gazes or rays.
  asks:
    - what is magic cancellation
    - what does mc3 do
    - how much does mc block
    - mc vs mr whats the difference
    - is magic cancellation the same as magic resistance
    - what percent is mc2
    - what does mc protect against
  source:
    3.4.3 3.6.7 slashem: mhitu.c magic_negation; mhitu.c hitmu
    5.0.0: mhitu.c magic_negation; mhitu.c hitmu; uhitm.c mhitm_mgc_atk_negated

- title: Sources of magic cancellation
  games: core
  aliases: [getting MC3]
  lead:
    3.4.3: "MC3 comes from a cloak of protection or magic resistance, an elven or oilskin cloak, a robe, or a mithril-coat. Only your best worn piece counts: they do not add up."
    slashem: "MC3 comes from a cloak of protection or magic resistance, an elven, oilskin or poisonous cloak, a lab coat, or a mithril-coat. Only your best worn piece counts: they do not add up."
    3.6.7 5.0.0: Only a cloak of protection gives MC3 alone. A robe, oilskin cloak, mithril-coat, plate mail or crystal plate mail gives MC2, and most other cloaks and suits MC1. Your best piece counts, and a ring of protection adds 1.
  facts:
    - 5.0.0: An amulet of guarding adds 2. The most is MC3, and several protection items do not add more.
      3.6.7: The most is MC3, and several protection items add only 1 between them.
    - 3.6.7 5.0.0: Divine protection or the spell gives MC1 only if you would otherwise have none.
    - Dragon scale mail gives none.
  asks:
    - how do i get mc3
    - which cloaks give magic cancellation
    - does mc stack
    - what armor has the best mc
    - sources of magic cancellation
    - how to raise my mc
  source: mhitu.c magic_negation

- title: Stopping death rays
  games: core
  aliases: [wand of death defense, finger of death]
  lead: Either magic resistance or reflection stops a death ray from a wand of death or finger of death. So does being an undead, a demon or a golem. Disintegration resistance does not.
  facts:
    - Neither saves you if you zap yourself directly. They do if your own ray bounces back.
    - An amulet of life saving brings you back once.
  asks:
    - does reflection stop a wand of death
    - does mr protect against death rays
    - how do i survive a wand of death
    - gnome with a wand of death what protects me
    - does magic resistance block finger of death
    - will my own death ray kill me if it bounces
  source:
    3.4.3 slashem: zap.c zhitu; zap.c buzz; zap.c zapyourself
    3.6.7 5.0.0: zap.c zhitu; zap.c buzz; zap.c dobuzz; zap.c zapyourself

- title: Stopping the touch of death
  games: core
  aliases: [touch of death]
  lead:
    3.4.3 3.6.7 slashem: Magic resistance stops the touch of death spell; reflection and magic cancellation do not. Without it the spell can kill outright. Hallucinating, or being an undead, demon or golem, also protects you.
    5.0.0: Magic resistance stops the touch of death spell; reflection and magic cancellation do not. Without it you take 50 + 8d6 damage and lose half that from maximum HP. Hallucinating also protects you.
  facts:
    - "The touch of Death, the Rider, differs: magic resistance stops its worst result, but it still drains maximum HP."
  asks:
    - does reflection stop touch of death
    - does mr block the touch of death
    - how do i survive touch of death
    - oh no hes using the touch of death
    - what protects from an arch-lich death spell
    - is touch of death an instakill
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell; mhitu.c hitmu
    5.0.0: mcastu.c mcast_death_touch; mcastu.c touch_of_death; mhitu.c hitmu; uhitm.c mhitm_ad_deth

- title: Stopping disintegration
  games: core
  aliases: [black dragon breath]
  lead: Reflection or disintegration resistance stops black dragon breath; magic resistance does not. Without them it destroys your shield, or else your suit and cloak, and kills you if you wear neither shield nor suit.
  facts:
    - Disintegration resistance keeps your armor safe from the breath too.
  asks:
    - does mr stop disintegration
    - does reflection block black dragon breath
    - how do i survive a black dragon
    - will a disintegration blast kill me
    - does a shield save me from disintegration
    - black dragon destroyed my armor why
  source:
    3.4.3 slashem: zap.c zhitu; zap.c buzz
    3.6.7 5.0.0: zap.c zhitu; zap.c buzz; zap.c dobuzz

- title: Stopping dragon breath
  games: core
  aliases: [breath weapons]
  lead: Reflection bounces every kind of breath, and keeps it off your pack. Magic resistance stops only a gray dragon's magic missiles. Otherwise you need the matching resistance, or to stay out of line.
  facts:
    - Half spell damage does not reduce breath.
  asks:
    - does reflection stop dragon breath
    - does magic resistance protect against breath
    - how do i defend against breath attacks
    - does mr stop fire breath
    - does reflection work on winter wolf or hell hound breath
    - can acid or poison breath be reflected
  source:
    3.4.3: zap.c zhitu; zap.c buzz; mthrowu.c breamu
    3.6.7 5.0.0: zap.c zhitu; zap.c buzz; zap.c dobuzz; mthrowu.c breamu; mthrowu.c breamm
    slashem: zap.c zhitu; zap.c buzz; mthrowu.c breamu; mhitm.c breamm

- title: Stopping gazes
  games: core
  aliases: [gaze attacks]
  lead:
    3.4.3 3.6.7 5.0.0: Being blind or blindfolded stops every gaze. Reflection stops only Medusa's and a floating eye's, not an umber hulk's, pyrolisk's or Archon's. Magic resistance stops none.
    slashem: Being blind or blindfolded stops gazes. Magic resistance stops only the death gaze. Reflection stops Medusa's and a floating eye's, and death and sleep gazes only while the gazer can see you, so not if you are invisible.
  facts:
    - slashem: Neither the catoblepas nor the Beholder sees invisible. Reflection never stops an umber hulk's, pyrolisk's or Archon's gaze.
    - A cancelled monster's gaze does nothing.
  asks:
    - does reflection stop gaze attacks
    - how do i protect against gazes
    - does reflection work on umber hulks
    - does a blindfold stop a gaze
    - does mr block gazes
    - can i reflect a pyrolisk or archon gaze
  source: mhitu.c gazemu; uhitm.c passive

- title: Surviving Medusa's gaze
  games: core
  aliases: [Medusa protection]
  lead: "Have reflection, or be blind (a blindfold or towel), before Medusa comes into view: her gaze stones you at once, with no time for a lizard. Reflection turns it back on her. Magic resistance does not help."
  facts:
    - Stoning resistance also protects you. Eating her corpse stones you.
  asks:
    - how do i survive medusa
    - does reflection protect against medusa
    - can i fight medusa with a blindfold
    - does mr stop medusas gaze
    - will a lizard save me from medusa
    - what do i need before medusas level
  source: mhitu.c gazemu; eat.c cprefx

- title: Hitting floating eyes safely
  games: core
  aliases: [floating eye protection]
  lead: "Reflection, free action or being blind makes it safe to melee a floating eye. Otherwise use missiles or wands: a hit that does not kill it paralyzes you 2 times in 3, often for long enough to die."
  facts:
    - Magic resistance, magic cancellation and telepathy do not help. A blinded or cancelled eye is harmless.
    - 3.6.7 5.0.0: Hallucination protects you from the gaze only 3 times in 4.
      3.4.3 slashem: Hallucination does not protect you from the gaze.
  asks:
    - how do i kill a floating eye safely
    - can i melee a floating eye with reflection
    - does free action stop floating eyes
    - can i hit a floating eye blindfolded
    - floating eye is blocking the corridor
    - is it safe to attack the blue e
    - does hallucination stop a floating eye
    - does being blind protect me from a floating eye's gaze
  source: uhitm.c passive

- title: Reflection and missiles
  games: core
  lead: Reflection does not stop arrows, darts, daggers, boulders, thrown potions or spit, and neither does magic resistance. Better AC makes missiles miss, and staying out of line avoids them.
  asks:
    - does reflection stop arrows
    - does reflection block thrown weapons
    - does mr stop projectiles
    - can i reflect boulders
    - does a shield of reflection deflect darts
    - what protects against physical missiles
  source: mthrowu.c thitu; mthrowu.c m_throw

- title: Stopping magic missiles
  games: core
  aliases: [magic missile defense]
  lead: Magic resistance stops all damage from magic missiles. Reflection bounces the ray from a wand or spell, but not the hail that an Angel, Yeenoghu or the Oracle sends at close range.
  asks:
    - does mr stop magic missile
    - does reflection bounce magic missiles
    - how do i resist magic missile
    - will my own magic missile hurt me on the rebound
    - what protects from a wand of magic missile
    - hail of magic missiles protection
  source:
    3.4.3 slashem: zap.c zhitu; zap.c buzz; mcastu.c castmu; uhitm.c passive
    3.6.7 5.0.0: zap.c zhitu; zap.c buzz; zap.c dobuzz; mcastu.c castmu; uhitm.c passive

- title: Stopping wands of striking
  games: core
  aliases: [force bolt defense]
  lead: Magic resistance stops a wand of striking or force bolt ("Boing!"). Reflection does not, as it is not a ray.
  facts:
    - Half spell damage halves what a monster's wand of striking does.
  asks:
    - does reflection stop a wand of striking
    - does mr block force bolt
    - what protects against striking
    - monster keeps zapping striking at me
    - can force bolt be reflected
    - why does the wand go boing
  source: muse.c mbhitm; zap.c zapyourself

- title: Stopping polymorph traps
  games: core
  aliases: [polytrap protection]
  lead: Magic resistance or an amulet of unchanging stops a polymorph trap; reflection does not. Polymorph control lets you pick the form. Levitating or flying over it does not avoid it.
  facts:
    - The trap vanishes once it changes you.
    - 5.0.0: Worn iron shoes or kicking boots take the change in your place.
  asks:
    - does mr protect against polymorph traps
    - does reflection stop poly traps
    - how do i avoid being polymorphed by a trap
    - can i levitate over a polytrap
    - why didnt the polymorph trap work on me
    - will unchanging block a poly trap
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c dotrap; trap.c trapeffect_poly_trap

- title: Stopping teleport traps
  games: core
  aliases: [level teleporter protection]
  lead: Magic resistance stops both teleportation traps and level teleporters ("You feel a wrenching sensation."). Teleport control lets you choose where they send you. Reflection and levitation do not help.
  facts:
    - Magic resistance does not stop trap doors, magic portals, teleportitis or a scroll.
    - A level teleporter vanishes once it works on you.
    - 5.0.0: "Triggering a level teleporter on purpose, as with #sit, works despite magic resistance."
  asks:
    - does mr stop level teleporters
    - does magic resistance block teleport traps
    - how do i avoid level teleport traps
    - why did i feel a wrenching sensation on a trap
    - can i levitate over a teleporter
    - what protects from levelport traps
  source: teleport.c tele_trap; teleport.c level_tele_trap

- title: Magic resistance and your own magic
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: "Magic resistance does not block what you do to yourself: zapping or quaffing polymorph, teleporting, and zapping cancellation or death at yourself all work in full. It does block your own striking and magic missiles."
    slashem: Magic resistance does not block polymorph, teleporting or a death ray that you use on yourself. It does block your own striking and magic missiles, and keeps your own cancellation off your pack 5 times in 6.
  asks:
    - can i polymorph myself with magic resistance
    - does mr stop me from teleporting
    - does mr protect me if i zap myself with death
    - does magic resistance interfere with my own wands
    - will mr block a potion of polymorph i drink
    - can i cancel myself with mr
  source:
    3.4.3 3.6.7 slashem: zap.c zapyourself; zap.c cancel_monst; potion.c peffects
    5.0.0: zap.c zapyourself; zap.c cancel_monst; potion.c peffects; potion.c peffect_polymorph

- title: Stopping destroy armor
  games: core
  aliases: [destroy armor spell]
  lead:
    3.4.3 3.6.7 slashem: Magic resistance stops a monster's destroy armor spell. Reflection, magic cancellation and erodeproofing do not, and without it one worn piece is destroyed.
    5.0.0: Magic resistance stops a monster's destroy armor spell; reflection does not. Without it, the spell erodes your worn armor 1 to 4 times, and destroys only a piece that is already fully eroded. Erodeproof armor is safe.
  facts:
    - Magic resistance does not protect you from a scroll of destroy armor that you read.
  asks:
    - does mr stop destroy armor
    - lich destroyed my cloak how do i prevent it
    - does reflection block the destroy armor spell
    - can monsters destroy my dragon scale mail with a spell
    - a field of force surrounds me
    - does erodeproofing stop destroy armor
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell; do_wear.c destroy_arm
    5.0.0: mcastu.c mcast_destroy_armor; do_wear.c destroy_arm

- title: Stopping the curse items spell
  games: core
  aliases: [malignant aura]
  lead: Wielded Magicbane blocks the curse items spell 19 times in 20. Magic resistance only lessens it, from up to 6 items to up to 3, or 2 with half spell damage too. Items inside a bag are safe.
  facts:
    - A blessed item that is hit only becomes uncursed. The bag itself can be cursed.
    - Reflection does not help.
  asks:
    - does mr stop my items being cursed
    - how do i protect my inventory from curses
    - liches keep cursing my stuff
    - does magicbane block curses
    - are items in a bag safe from curses
    - malignant aura how many items got cursed
  source: sit.c rndcurse

- title: Stopping monster spells
  games: core
  aliases: [spellcasters, psi bolt]
  lead: Reflection stops almost no monster spells. Magic resistance stops touch of death, destroy armor, weakening and confusion, and halves psi bolts. Nothing that you wear stops summon nasties or insects.
  facts:
    - Reflection does stop the lightning spell, and spells that are cast as rays from a distance.
    - Cancelling the caster ends all of its spells.
  asks:
    - does reflection stop monster spells
    - does mr stop summon nasties
    - how do i defend against spellcasters
    - does magic resistance block psi bolt
    - what protects against lich spells
    - can i prevent monsters from summoning
  source:
    3.4.3 3.6.7 slashem: mcastu.c castmu; mcastu.c cast_wizard_spell; mcastu.c cast_cleric_spell; mcastu.c buzzmu
    5.0.0: mcastu.c castmu; mcastu.c mcast_psi_bolt; mcastu.c mcast_lightning; mcastu.c buzzmu

- title: Stopping sleep attacks
  games: core
  aliases: [wand of sleep defense]
  lead: Sleep resistance stops all sleep attacks. Reflection bounces sleep rays and breath. Magic resistance does not help, and free action stops only potions of sleeping.
  facts:
    - A wand of sleep puts you out for 6d25 turns, so beware of your own ray bouncing back.
  asks:
    - does mr stop a wand of sleep
    - does free action prevent sleep
    - does reflection block sleep rays
    - how do i avoid being put to sleep
    - homunculus keeps putting me to sleep
    - what protects against orange dragon breath
  source:
    3.4.3 slashem: zap.c zhitu; zap.c buzz; potion.c peffects; potion.c potionbreathe; mhitu.c hitmu
    3.6.7: zap.c zhitu; zap.c buzz; zap.c dobuzz; potion.c peffects; potion.c potionbreathe; mhitu.c hitmu
    5.0.0: zap.c zhitu; zap.c buzz; zap.c dobuzz; potion.c peffects; potion.c peffect_sleeping; potion.c potionbreathe; mhitu.c hitmu; uhitm.c mhitm_ad_slee

- title: Stopping stoning attacks
  games: core
  aliases: [cockatrice protection]
  lead: Only stoning resistance stops a cockatrice's hiss from starting to stone you. Magic resistance, magic cancellation, reflection and gloves do not. Kill it at range or with a weapon, and carry a lizard corpse.
  facts:
    - Each touch that hits starts stoning 1 time in 30.
    - 3.4.3 3.6.7 slashem: At new moon it is 1 time in 3, unless you carry a lizard corpse.
      5.0.0: At new moon it is 1 time in 3, lizard or not.
  asks:
    - does mr protect against stoning
    - does mc3 stop cockatrices
    - does reflection stop a cockatrice
    - how do i fight a cockatrice safely
    - chance that a hiss stones me
    - do gloves protect from a live cockatrice
    - what prevents petrification
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; uhitm.c passive
    5.0.0: mhitu.c hitmu; uhitm.c mhitm_ad_ston; uhitm.c passive

- title: Anti-magic traps
  games: core
  aliases: [anti-magic field]
  lead:
    3.4.3 slashem: An anti-magic field drains some of your energy, and magic resistance prevents that.
    3.6.7: An anti-magic field drains energy if you lack magic resistance. If you have it, the field does 1d4 damage instead, and more with Magicbane or half damage.
    5.0.0: An anti-magic field drains 2d6 energy, some of it from your maximum. Magic resistance does not prevent that, and adds 1d4 damage, or more with Magicbane or half damage.
  asks:
    - does mr protect from anti-magic traps
    - what does an anti magic field do
    - why did an antimagic trap hurt me
    - trap drained my power
    - is magic resistance bad on anti-magic fields
    - my magical energy drained away
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c dotrap; trap.c trapeffect_anti_magic

- title: Resistances and your pack
  games: core
  aliases: [item destruction]
  lead:
    3.4.3 3.6.7 slashem: "Fire, cold and shock resistance protect you, not your items: scrolls still burn, potions freeze and wands explode. Keep them in a bag. Reflection keeps rays and breath off them."
    5.0.0: A resistance from worn or wielded gear protects your items from that element 99% of the time, but one from a corpse or your role does not. A bag protects them fully, and reflection keeps rays off them.
  facts:
    - 5.0.0: A worn dwarvish cloak protects them from fire and cold 90% of the time.
    - Magic resistance does not protect items.
  asks:
    - does fire resistance protect my scrolls
    - does cold resistance stop potions shattering
    - does shock resistance save my wands and rings
    - why did my stuff burn when i resist fire
    - how do i protect my inventory from elemental damage
    - does reflection protect my items
    - does extrinsic resistance protect inventory
  source:
    3.4.3 slashem: zap.c zhitu; zap.c destroy_item
    3.6.7: zap.c zhitu; zap.c destroy_item; zap.c destroy_one_item
    5.0.0: zap.c zhitu; zap.c maybe_destroy_item; zap.c u_adtyp_resistance_obj

- title: What free action does
  games: core
  aliases: [free action]
  lead: "Free action stops paralysis: floating eyes, gelatinous cubes, paralyzing hits, chest traps, and potions of paralysis or sleeping. It does not stop sleep rays, stoning, slowing, fainting or bear traps."
  facts:
    - It cuts a monster's paralysis and stun spells to 1 turn.
    - 3.4.3 3.6.7 5.0.0: It does not stop grabs or drowning.
      slashem: It also lets you slip about half of all grabs.
  asks:
    - what does free action do
    - what does free action protect against
    - is a ring of free action worth wearing
    - does free action stop gelatinous cubes
    - does free action help against thrown potions of paralysis
    - does free action stop stoning
  source:
    3.4.3 3.6.7 slashem: uhitm.c passive; mhitu.c hitmu; potion.c potionbreathe; trap.c chest_trap; mhitu.c u_slip_free
    5.0.0: uhitm.c passive; mhitu.c hitmu; uhitm.c mhitm_ad_plys; potion.c potionbreathe; trap.c chest_trap; mhitu.c u_slip_free

- title: Sources of free action
  games: core
  aliases: [paralysis resistance]
  lead:
    3.4.3 3.6.7 slashem: Wear a ring of free action. No corpse or prayer gives it.
    5.0.0: Wear a ring of free action, or orange dragon scales or scale mail. No corpse or prayer gives it.
  asks:
    - how do i get free action
    - what gives free action
    - sources of paralysis resistance
    - can i get intrinsic free action
    - which items make me immune to paralysis
    - is there a corpse for free action
  source:
    3.4.3 3.6.7 slashem: worn.c setworn; eat.c givit
    5.0.0: worn.c setworn; do_wear.c dragon_armor_handling; eat.c givit

- title: What displacement does
  games: core
  aliases: [displacement]
  lead: Displacement makes monsters often misjudge your square by a step or two, so they attack your image and miss. They still find you at least 1 time in 4, so it is no sure defense.
  facts:
    - 3.6.7 5.0.0: Elbereth also works when it is under your displaced image.
    - 5.0.0: Displacer beasts are not fooled.
  asks:
    - what does displacement do
    - how good is a cloak of displacement
    - monster strikes at my displaced image
    - does displacement make monsters miss
    - is displacement worth it
    - how does being displaced work
  source: monmove.c set_apparxy; mhitu.c mattacku; monmove.c onscary

- title: Sources of displacement
  games: core
  lead:
    3.4.3 3.6.7: Wear a cloak of displacement, which Rangers other than elves start with. No corpse gives it.
    5.0.0: Wear a cloak of displacement, which Rangers other than elves start with. Eating a displacer beast gives it for 6d6 turns.
    slashem: Wear a cloak of displacement, or shimmering dragon scales or scale mail.
  asks:
    - how do i get displacement
    - what gives displacement
    - sources of displacement
    - can displacement be intrinsic
    - which armor makes me displaced
    - is there a corpse for displacement
  source: worn.c setworn; eat.c cpostfx

- title: What life saving does
  games: core
  aliases: [life saving, AoLS]
  lead:
    3.4.3 3.6.7 slashem: A worn amulet of life saving undoes one death, restoring full HP, and is used up. You lose 1 Constitution and stay in the same danger. It does nothing while only carried.
    5.0.0: A worn amulet of life saving undoes one death, restoring up to 50 HP plus about 5 per point of Constitution, and is used up. You lose 1 Constitution and stay in the same danger. It does nothing while only carried.
  facts:
    - It works even when cursed. An amulet is the only source.
  asks:
    - how does life saving work
    - do i have to wear the amulet of life saving
    - what happens when i die with an aols
    - does life saving restore full hp
    - is life saving single use
    - does lifesaving work from inventory
  source:
    3.4.3 3.6.7 5.0.0: end.c done; end.c savelife
    slashem: end.c done

- title: Deaths that life saving cannot stop
  games: core
  lead: Life saving works on stoning, sliming, drowning, lava, illness, choking, starving, death rays and disintegration. It does not save you from brainlessness by a mind flayer, or from genociding yourself.
  facts:
    - After drowning or burning in lava you are moved to a safe square, but what the lava burned is gone.
    - 3.6.7 5.0.0: After sliming you live on as a green slime for a time, and die anyway if those are genocided.
  asks:
    - does life saving work against stoning
    - what deaths does life saving not prevent
    - will an aols save me from drowning
    - does life saving work on self genocide
    - can i die even with an amulet of life saving
    - does life saving stop disintegration
  source:
    3.4.3: end.c done; end.c savelife; trap.c drown; trap.c lava_effects; mhitu.c hitmu
    3.6.7 5.0.0: end.c done; end.c savelife; trap.c drown; trap.c lava_effects; mhitu.c hitmu; eat.c eat_brains; timeout.c slimed_to_death
    slashem: end.c done; trap.c drown; trap.c lava_effects; mhitu.c hitmu

- title: What unchanging does
  games: core
  aliases: [unchanging]
  lead: An amulet of unchanging, the only item that gives it, stops all polymorphs and lycanthropic changes, and prevents and cures sliming. It keeps you in a polymorphed form, but if that form's HP reaches 0 you really die.
  facts:
    - It does not prevent stoning, or catching lycanthropy.
  asks:
    - what does unchanging do
    - how do i stay polymorphed forever
    - does unchanging stop sliming
    - what happens if i die polymorphed with unchanging
    - how do i get unchanging
    - does unchanging stop were transformations
  source:
    3.4.3 3.6.7 slashem: do_wear.c Amulet_on; polyself.c rehumanize; timeout.c nh_timeout; were.c you_were; mhitu.c hitmu
    5.0.0: do_wear.c Amulet_on; polyself.c rehumanize; timeout.c nh_timeout; were.c you_were; mhitu.c hitmu; uhitm.c mhitm_ad_slim

- title: Half physical damage
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: Half physical damage halves the damage of monsters' melee hits, but not of rays or spells. Carry the Orb of Fate or the Master Key of Thievery to get it. Two sources do not stack.
    slashem: Half physical damage halves the damage of monsters' melee hits, but not of rays or spells. It comes from the Orb of Fate, Master Key of Thievery, Gauntlets of Defense or Hand of Vecna. Two sources do not stack.
  facts:
    - It does not save you from instant deaths such as digestion or drowning.
  asks:
    - what does half physical damage do
    - how do i get half physical damage
    - which artifacts halve damage
    - does half physical damage stack
    - sources of hpd
    - what gives half phys
  source: mhitu.c hitmu; mhitu.c gulpmu; artifact.c set_artifact_intrinsic

- title: Half spell damage
  games: core
  lead: Half spell damage halves monsters' spells and wand rays, but not breath. Carry the Orb of Fate, Eye of the Aethiopica, Orb of Detection or Platinum Yendorian Express Card to get it. Two sources do not stack.
  facts:
    - It also shortens spell blindness and paralysis, and lessens the curse items spell.
    - slashem: The Crown of Saint Edward gives it too.
  asks:
    - what does half spell damage do
    - how do i get half spell damage
    - does half spell damage reduce breath
    - which artifacts halve spell damage
    - does half spell damage stack
    - sources of hsd
  source: mcastu.c castmu; zap.c zhitu; sit.c rndcurse; artifact.c set_artifact_intrinsic

- title: What fire resistance does
  games: core
  aliases: [fire resistance]
  lead: Fire resistance stops all damage from fire rays, breath, bites and spells. In lava it saves you from instant death, but you still sink. Fire still cures sliming.
  facts:
    - 3.4.3 3.6.7 slashem: It does not keep your scrolls, potions, spellbooks or armor from burning.
      5.0.0: From a corpse or your role it does not protect your items. From worn or wielded gear it does, 99% of the time.
  asks:
    - what does fire resistance do
    - does fire res make me immune to fire
    - is fire resistance full or partial
    - why do i need fire resistance
    - what does fire resistance protect against
    - do i take any damage from a red dragon with fire res
  source:
    3.4.3 3.6.7 slashem: zap.c zhitu; trap.c lava_effects; mhitu.c hitmu; zap.c destroy_item
    5.0.0: zap.c zhitu; trap.c lava_effects; mhitu.c hitmu; uhitm.c mhitm_ad_fire; zap.c u_adtyp_resistance_obj

- title: Sources of fire resistance
  games: core
  lead: Eat a red dragon (certain), or a hell hound, fire giant, red naga, fire ant or red mold (by chance). A ring of fire resistance, red dragon armor, wielded Fire Brand or being crowned also gives it.
  facts:
    - A corpse's chance is its level in 15, shared among all that it can give.
    - 3.4.3 3.6.7 5.0.0: Monks get it at level 11 and Priests at 20. The Mitre of Holiness gives it when carried.
      slashem: Priests get it at level 20, but Monks never do. The Mitre of Holiness gives it when carried.
    - slashem: Flame Mages start with it, and Ice Mages get it at level 13.
  asks:
    - how do i get fire resistance
    - what corpses give fire res
    - sources of fire resistance
    - what should i eat for fire resistance
    - which items give fire resistance
    - need fire res before gehennom
  command: "/eat monster:\"fire giant\""
  source:
    3.4.3 3.6.7 slashem: eat.c givit; pray.c gcrownu; attrib.c adjabil
    5.0.0: eat.c givit; eat.c should_givit; pray.c gcrownu; attrib.c adjabil

- title: What cold resistance does
  games: core
  aliases: [cold resistance]
  lead: Cold resistance stops all damage from cold rays, breath, touches and engulfing, such as a winter wolf's or a lich's.
  facts:
    - 3.4.3 3.6.7 slashem: It does not keep your potions from freezing and shattering.
      5.0.0: From a corpse or your role it does not protect your potions. From worn or wielded gear it does, 99% of the time.
  asks:
    - what does cold resistance do
    - does cold res make me immune to cold
    - is cold resistance full or partial
    - why do i need cold resistance
    - what does cold resistance protect against
    - does cold res stop winter wolf breath damage
  source:
    3.4.3 3.6.7 slashem: zap.c zhitu; mhitu.c gulpmu; mhitu.c hitmu; zap.c destroy_item
    5.0.0: zap.c zhitu; mhitu.c gulpmu; mhitu.c hitmu; uhitm.c mhitm_ad_cold; zap.c u_adtyp_resistance_obj

- title: Sources of cold resistance
  games: core
  lead: Eat a white dragon (certain), or a winter wolf, frost giant, yeti, blue jelly or brown mold (by chance). A ring of cold resistance, white dragon armor, wielded Frost Brand or being crowned also gives it.
  facts:
    - 3.4.3 3.6.7 5.0.0: Valkyries start with it, and Monks get it at level 13.
      slashem: Valkyries start with it. Monks do not get it by level.
    - slashem: Ice Mages start with it, and Flame Mages get it at level 13.
  asks:
    - how do i get cold resistance
    - what corpses give cold res
    - sources of cold resistance
    - what should i eat for cold resistance
    - which items give cold resistance
    - how to become resistant to frost
  command: "/eat monster:\"winter wolf\""
  source:
    3.4.3 3.6.7 slashem: eat.c givit; pray.c gcrownu; attrib.c adjabil
    5.0.0: eat.c givit; eat.c should_givit; pray.c gcrownu; attrib.c adjabil

- title: What shock resistance does
  games: core
  aliases: [shock resistance]
  lead: Shock resistance stops the damage from lightning, electric bites and energy vortices. It does not stop a lightning bolt's flash from blinding you.
  facts:
    - 3.4.3 3.6.7 slashem: It does not keep your wands and rings from being destroyed.
      5.0.0: From a corpse or your role it does not protect wands and rings. From worn gear it does, 99% of the time.
  asks:
    - what does shock resistance do
    - does shock res make me immune to lightning
    - is shock resistance full or partial
    - why do i need shock resistance
    - what does electricity resistance protect against
    - does shock res stop lightning blindness
  source:
    3.4.3 slashem: zap.c zhitu; zap.c buzz; mhitu.c gulpmu; mhitu.c hitmu; zap.c destroy_item
    3.6.7: zap.c zhitu; zap.c buzz; zap.c dobuzz; mhitu.c gulpmu; mhitu.c hitmu; zap.c destroy_item
    5.0.0: zap.c zhitu; zap.c buzz; zap.c dobuzz; mhitu.c gulpmu; mhitu.c hitmu; uhitm.c mhitm_ad_elec; zap.c u_adtyp_resistance_obj

- title: Sources of shock resistance
  games: core
  lead: Eat a blue dragon (certain), or a storm giant, electric eel, flesh golem or gelatinous cube (by chance). A ring of shock resistance, blue dragon armor or being crowned also gives it.
  facts:
    - 3.4.3 3.6.7 5.0.0: Monks get it at level 15.
      slashem: Monks do not get it by level.
    - 5.0.0: A shield of shock resistance gives it too.
      3.4.3 slashem: Brown and black pudding corpses can give it too.
  asks:
    - how do i get shock resistance
    - what corpses give shock res
    - sources of lightning resistance
    - what should i eat for shock resistance
    - which items give shock resistance
    - how to resist electricity
  command: "/eat monster:\"electric eel\""
  source:
    3.4.3 3.6.7 slashem: eat.c givit; pray.c gcrownu; attrib.c adjabil
    5.0.0: eat.c givit; eat.c should_givit; pray.c gcrownu; attrib.c adjabil

- title: What poison resistance does
  games: core
  aliases: [poison resistance]
  lead: Poison resistance stops the damage, attribute loss and death from poisoned stings, bites, darts, spikes and breath, and makes poisonous corpses safe. It does not stop food poisoning from old corpses, or illness.
  asks:
    - what does poison resistance do
    - can i eat poisonous corpses with poison res
    - why is poison resistance important
    - what does poison resistance protect against
    - does poison res stop sickness
    - is poison resistance full immunity
  source:
    3.4.3 slashem: mon.c poisoned; eat.c eatcorpse; mhitu.c diseasemu
    3.6.7 5.0.0: attrib.c poisoned; eat.c eatcorpse; mhitu.c diseasemu

- title: Sources of poison resistance
  games: core
  lead: Eat killer bees, scorpions, soldier ants, unicorns, nagas or shriekers (by chance), or a green dragon (certain). A ring of poison resistance, amulet versus poison, green dragon armor or being crowned also gives it.
  facts:
    - Many of those corpses are poisonous themselves. Unicorns, shriekers, cave spiders, centipedes and quivering blobs are not.
    - Barbarians, Healers and orcs start with it. Monks get it at level 3 and Tourists at 20.
    - 3.4.3 3.6.7: An alchemy smock gives it too.
      5.0.0: An alchemy smock or wielded Grimtooth gives it too.
      slashem: A lab coat gives it too, and Undead Slayers get it at level 9.
  asks:
    - how do i get poison resistance
    - what corpses give poison res
    - sources of poison resistance
    - what should i eat for poison resistance
    - which items give poison resistance
    - best early way to get poison res
    - how do i get poison resistance early
  command: "/eat monster:\"killer bee\""
  source:
    3.4.3 3.6.7 slashem: eat.c givit; pray.c gcrownu; attrib.c adjabil
    5.0.0: eat.c givit; eat.c should_givit; pray.c gcrownu; attrib.c adjabil

- title: Sources of sleep resistance
  games: core
  aliases: [sleep resistance]
  lead: Eat an orange dragon (certain), or elves, a homunculus or a gelatinous cube (by chance). Orange dragon armor or being crowned also gives it. Monks start with it, and elves get it at level 4.
  facts:
    - No ring gives it. It stops sleep rays, breath, bites, gas and potions, but not paralysis.
  asks:
    - how do i get sleep resistance
    - what corpses give sleep res
    - sources of sleep resistance
    - what should i eat for sleep resistance
    - which items give sleep resistance
    - do elf corpses give sleep resistance
  command: "/eat monster:Woodland-elf"
  source:
    3.4.3 3.6.7 slashem: eat.c givit; pray.c gcrownu; attrib.c adjabil; zap.c zhitu
    5.0.0: eat.c givit; eat.c should_givit; pray.c gcrownu; attrib.c adjabil; zap.c zhitu

- title: Sources of disintegration resistance
  games: core
  aliases: [disintegration resistance]
  lead: Eat a black dragon, which always gives disintegration resistance, or wear black dragon scales or scale mail. Crowning does not give it, and neither does a baby black dragon.
  facts:
    - It stops black dragon breath and a god's disintegration beam, but not death rays.
  asks:
    - how do i get disintegration resistance
    - what corpse gives disint res
    - sources of disintegration resistance
    - does eating a black dragon always work
    - which items give disintegration resistance
    - should i eat the black dragon
  command: "/eat monster:\"black dragon\""
  source:
    3.4.3 3.6.7 slashem: eat.c givit; pray.c gcrownu; zap.c zhitu
    5.0.0: eat.c givit; eat.c should_givit; pray.c gcrownu; zap.c zhitu

- title: Sources of acid resistance
  games: core
  aliases: [acid resistance]
  lead:
    3.4.3 3.6.7: Wear an alchemy smock, or yellow dragon scales or scale mail. No corpse gives acid resistance.
    slashem: Wear a lab coat, or yellow dragon scales or scale mail. No corpse gives acid resistance.
    5.0.0: Wear an alchemy smock, or yellow dragon scales or scale mail. Corpses such as acid blobs and yellow dragons give acid resistance for only 3d6 turns.
  facts:
    - 3.4.3 3.6.7 slashem: It stops acid damage to you, but not the corrosion of your gear.
      5.0.0: It stops acid damage to you. From worn gear it also prevents 99% of corrosion.
  asks:
    - how do i get acid resistance
    - what gives acid res
    - sources of acid resistance
    - can i get intrinsic acid resistance
    - does eating a yellow dragon give acid resistance
    - what protects against acid
  source:
    3.4.3 slashem: eat.c givit; zap.c zhitu; wield.c erode_obj
    3.6.7: eat.c givit; zap.c zhitu; trap.c erode_obj
    5.0.0: eat.c givit; eat.c temp_givit; zap.c zhitu; trap.c erode_obj

- title: Sources of stoning resistance
  games: core
  aliases: [petrification resistance]
  lead:
    slashem: "No corpse gives stoning resistance, only a form that has it, such as a xorn. A worn amulet versus stone undoes a stoning death: a blessed one three times, an uncursed one twice and a cursed one once."
    3.4.3 3.6.7: No item or corpse gives stoning resistance. You have it only while polymorphed into a monster that does, such as a xorn, gargoyle or acid blob.
    5.0.0: Wear yellow dragon scales or scale mail, or polymorph into a form that resists stoning, such as a xorn. Corpses such as lizards and acid blobs may give it for only 3d6 turns.
  asks:
    - how do i get stoning resistance
    - what gives petrification resistance
    - can i become immune to stoning
    - is there intrinsic stone res
    - does eating lizards give stoning resistance
    - which armor stops petrification
  source:
    3.4.3 3.6.7 slashem: eat.c givit; polyself.c polymon; end.c done
    5.0.0: eat.c givit; eat.c temp_givit; do_wear.c dragon_armor_handling; polyself.c polymon; end.c done

- title: Sources of drain resistance
  games: core
  aliases: [drain resistance, stopping level drain]
  lead:
    3.4.3 3.6.7: Wield Excalibur, Stormbringer or the Staff of Aesculapius to be immune to level drain, or take an undead, demon or were form. Magic cancellation blocks most draining hits; magic resistance blocks none.
    5.0.0: Wear black dragon armor or a shield of drain resistance, or wield Excalibur, Stormbringer or the Staff of Aesculapius. Magic cancellation blocks most draining hits; magic resistance blocks none.
    slashem: Wear an amulet of drain resistance or deep dragon armor, or wield Excalibur, Stormbringer or the Hand of Vecna. Magic cancellation blocks most draining hits; magic resistance blocks none.
  facts:
    - No corpse gives it. A vampire's or wraith's hit drains 1 time in 3, before magic cancellation.
    - 3.6.7 5.0.0: Having lycanthropy also makes you immune.
      slashem: Necromancers and Undead Slayers start with it.
  asks:
    - how do i get drain resistance
    - what protects against level drain
    - does mr stop level drain
    - how do i stop vampires draining me
    - sources of drain res
    - how to fight wraiths without losing levels
  source:
    3.4.3 3.6.7 slashem: mondata.c resists_drli; exper.c losexp; mhitu.c hitmu
    5.0.0: mondata.c resists_drli; exper.c losexp; mhitu.c hitmu; uhitm.c mhitm_ad_drli

- title: Sources of sickness resistance
  games: core
  aliases: [sickness resistance, disease resistance]
  lead:
    slashem: Necromancers and Undead Slayers resist illness and food poisoning from the start, as does a fungus or ghoul form. No corpse gives it, and poison resistance is not the same.
    3.4.3 3.6.7: Only a fungus or ghoul form resists illness and food poisoning. No item or corpse does, and poison resistance does not, so carry a unicorn horn.
    5.0.0: Wear green dragon scales or scale mail, or be a fungus or ghoul, to resist illness and food poisoning. No corpse gives it, and poison resistance is not the same.
  asks:
    - how do i get sickness resistance
    - what makes me immune to disease
    - can i resist pestilence
    - what prevents illness
    - is there sick res
    - does any armor stop demogorgons disease
  source:
    3.4.3 3.6.7 slashem: mhitu.c diseasemu; potion.c make_sick
    5.0.0: mhitu.c diseasemu; potion.c make_sick; do_wear.c dragon_armor_handling

- title: Stacking resistances
  games: core
  aliases: [intrinsic and extrinsic]
  lead: "A resistance is all or nothing: one source gives full protection, and a second adds none. One gained from a corpse is permanent, while one from an item lasts only as long as you use the item."
  facts:
    - 5.0.0: Worn or wielded sources also protect your items from that element. Acid and stoning resistance from corpses last only 3d6 turns.
    - A gremlin can steal intrinsic fire, cold or poison resistance at night.
  asks:
    - do resistances stack
    - are resistances partial
    - do intrinsics wear off
    - do two sources of fire resistance help
    - is a resistance from a corpse permanent
    - do i take half damage or none with a resistance
  source: zap.c zhitu; eat.c givit; sit.c attrcurse

- title: What telepathy shows
  games: core
  aliases: [telepathy, ESP]
  lead: Intrinsic telepathy shows every monster with a mind on the level, but only while you are blind, so use a blindfold or towel. From an amulet, helm or artifact it also works within about 8 squares while you can see.
  facts:
    - It never shows mindless monsters, such as zombies, golems, blobs, molds and elementals.
    - It makes a mind flayer's psychic blast more likely to hurt you.
    - 5.0.0: Each further worn source extends the sighted range.
  asks:
    - how does telepathy work
    - why is my telepathy not showing anything
    - do i need to be blind for esp
    - range of an amulet of esp
    - intrinsic vs extrinsic telepathy
    - what is a blindfold for
  source:
    3.4.3 3.6.7 slashem: display.c see_monsters; monmove.c dochug
    5.0.0: display.c see_monsters; monmove.c dochug; monmove.c mind_blast

- title: Sources of telepathy
  games: core
  lead: Eat a floating eye, which always gives telepathy. An amulet of ESP or helm of telepathy gives it while worn, and a mind flayer corpse or a god's favor can too.
  facts:
    - The Orb of Detection, Magic Mirror of Merlin, Longbow of Diana and Platinum Yendorian Express Card give it when carried.
  asks:
    - how do i get telepathy
    - what gives esp
    - sources of telepathy
    - does a floating eye corpse always give telepathy
    - what should i eat for telepathy
    - lost my telepathy how do i get it back
  command: "/eat monster:\"floating eye\""
  source:
    3.4.3 3.6.7 slashem: eat.c givit; pray.c pleased
    5.0.0: eat.c givit; eat.c should_givit; pray.c pleased

- title: What warning shows
  games: core
  aliases: [warning, numbers on the map]
  lead: "Warning shows each unseen hostile monster within about 10 squares as a digit from 1 to 5: its level divided by 4. It works through walls and on mindless monsters, but misses peaceful ones and those under level 4."
  asks:
    - what does warning do
    - what are the numbers on my map
    - what does a red 3 mean
    - how does a ring of warning work
    - what is the range of warning
    - why do i see digits moving around
  source: display.c display_warning

- title: Sources of warning
  games: core
  lead: Wear a ring of warning, or carry the Orb of Fate or Master Key of Thievery. Monks get warning at level 7, and Cavemen, Healers, Priests and Wizards at 15. No corpse gives it.
  facts:
    - 5.0.0: A helm of caution gives it too.
      slashem: A carried Candle of Eternal Flame or Storm Whistle gives it too.
  asks:
    - how do i get warning
    - what gives warning
    - sources of warning
    - which roles get intrinsic warning
    - at what level do wizards get warning
    - is there a corpse for warning
  source: attrib.c adjabil; artifact.c set_artifact_intrinsic

- title: Fast and very fast
  games: core
  aliases: [speed]
  lead: "Fast (intrinsic speed) gives you 4 moves for every 3 at normal speed: speed 16 against 12. Very fast (speed boots, a potion or haste self) gives 5, or speed 20. They do not stack."
  facts:
    - Burdened takes a quarter off your speed, and Stressed a half.
  asks:
    - difference between fast and very fast
    - how much faster do speed boots make me
    - does intrinsic speed stack with speed boots
    - how much does speed help
    - what is my speed when fast
    - does haste self stack with boots
  source:
    3.4.3 3.6.7 slashem: allmain.c moveloop
    5.0.0: allmain.c moveloop; allmain.c u_calc_moveamt

- title: Sources of speed
  games: core
  aliases: [intrinsic speed]
  lead:
    3.4.3 3.6.7 slashem: Zap yourself with a wand of speed monster for permanent speed. Speed boots, a potion of speed or haste self make you very fast while they last. A god's favor can give speed too.
    5.0.0: A noncursed potion of speed gives permanent speed. A wand of speed monster makes you very fast for only 50 to 74 turns. Speed boots, blue dragon armor or haste self make you very fast too.
  facts:
    - 3.4.3 3.6.7 slashem: Archeologists, Monks and Samurai start with it. Barbarians, Cavemen, Knights and Valkyries get it at level 7.
      5.0.0: Monks and Samurai start with it. Barbarians, Cavemen, Knights and Valkyries get it at level 7, and Archeologists at 10.
    - A quantum mechanic corpse gives it if you lack it, and takes it away if you have it.
  asks:
    - how do i get intrinsic speed
    - how do i become fast
    - sources of speed
    - is a wand of speed monster permanent
    - how do i get very fast
    - lost my speed how do i get it back
    - how do i move faster
  source:
    3.4.3 3.6.7 slashem: zap.c zapyourself; potion.c peffects; eat.c cpostfx; pray.c pleased; attrib.c adjabil
    5.0.0: zap.c zapyourself; potion.c peffects; potion.c peffect_speed; eat.c cpostfx; pray.c pleased; attrib.c adjabil

- title: What stealth does
  games: core
  aliases: [stealth]
  lead: Stealth keeps sleeping monsters from waking as you come near, so you can fight a zoo or throne room one at a time. It does not hide you from monsters that are awake.
  facts:
    - Ettins may wake anyway, and noise such as kicking still wakes monsters.
    - 5.0.0: Riding cancels stealth, unless you are flying or levitating.
  asks:
    - what does stealth do
    - is stealth useful
    - does stealth keep monsters asleep
    - does stealth make me harder to see
    - how do i clear a zoo without waking it
    - what is the point of elven boots
  source:
    3.4.3 3.6.7 slashem: monmove.c disturb
    5.0.0: monmove.c disturb; polyself.c steed_vs_stealth

- title: Sources of stealth
  games: core
  lead: Wear elven boots, an elven cloak or a ring of stealth, or carry the Heart of Ahriman. A god's favor can give stealth, and several roles get it by level. No corpse does.
  facts:
    - 3.4.3 3.6.7 slashem: Archeologists, Rogues and Valkyries start with it. Monks get it at level 5, Rangers at 7, and Barbarians and Samurai at 15.
      5.0.0: Rogues start with it. Valkyries get it at level 3, Archeologists and Monks at 5, Rangers at 7, and Barbarians and Samurai at 15.
  asks:
    - how do i get stealth
    - what gives stealth
    - sources of stealth
    - which items make me stealthy
    - can i get intrinsic stealth
    - is there a corpse for stealth
  source: attrib.c adjabil; pray.c pleased; worn.c setworn

- title: What teleport control does
  games: core
  aliases: [teleport control, TC]
  lead: Teleport control lets you pick where a teleport lands, and which level a level teleport goes to. It does not make you teleport by itself, and it fails while you are stunned.
  facts:
    - If you pick a square that you cannot land on, you go to a random one.
    - 5.0.0: A blessed scroll of teleportation is controlled even without it.
  asks:
    - what does teleport control do
    - why did my teleport control not work
    - does tc let me teleport at will
    - does teleport control work when stunned
    - does tc work on level teleports
    - how do i choose where i teleport
  source:
    3.4.3 slashem: teleport.c tele; teleport.c level_tele
    3.6.7 5.0.0: teleport.c tele; teleport.c scrolltele; teleport.c level_tele

- title: Sources of teleport control
  games: core
  lead: Wear a ring of teleport control, carry the Master Key of Thievery, or eat tengu, which may give teleportitis instead. Monks and Wizards get it at level 17.
  facts:
    - The Wizard of Yendor's corpse can give it too, but eating it is cannibalism for a human.
  asks:
    - where can i get teleport control
    - what do i get tc from
    - how do i get teleport control
    - what gives tc
    - sources of teleport control
    - what corpse gives teleport control
    - can i get intrinsic teleport control
    - when do wizards get teleport control
  command: "/eat monster:tengu"
  source:
    3.4.3 3.6.7 slashem: eat.c givit; attrib.c adjabil
    5.0.0: eat.c givit; eat.c should_givit; attrib.c adjabil

- title: Flying and levitation compared
  games: core
  aliases: [flying, levitation]
  lead: Both carry you over water, lava, pits, holes and bear traps. While flying you can still pick things up and go down stairs; while levitating you cannot.
  facts:
    - Neither avoids magic, polymorph or teleport traps, Sokoban's pits and holes, or an eel's grab.
  asks:
    - difference between flying and levitation
    - what does flying do
    - can i pick things up while levitating
    - can i go downstairs while flying
    - is flying better than levitation
    - which traps does levitation avoid
  source:
    3.4.3 3.6.7 slashem: engrave.c can_reach_floor; do.c dodown; trap.c dotrap
    5.0.0: engrave.c can_reach_floor; do.c dodown; trap.c dotrap; trap.c check_in_air

- title: Sources of flying
  games: core
  lead:
    3.4.3 3.6.7: No item gives flying. Polymorph into a flying monster, or ride a flying steed.
    5.0.0 slashem: Wear an amulet of flying, polymorph into a flying monster, or ride a flying steed.
  asks:
    - how do i get flying
    - what gives flight
    - sources of flying
    - is there an amulet of flying
    - can i fly
    - does riding a dragon let me fly
  source: worn.c setworn; polyself.c polymon

- title: What water walking does
  games: core
  aliases: [water walking]
  lead: Water walking boots, its only ordinary source, let you walk on pools and moats with a dry pack. They do not stop eels from drowning you, and do nothing on the Plane of Water.
  facts:
    - On lava they burn away unless fireproof, and you take 6d6 damage a step without fire resistance.
  asks:
    - what does water walking do
    - how do i get water walking
    - do water walking boots keep my stuff dry
    - does water walking work on the plane of water
    - can i cross a moat with water walking boots
    - are water walking boots safe
  source:
    3.4.3 slashem: hack.c spoteffects; trap.c lava_effects; mhitu.c hitmu
    3.6.7: hack.c spoteffects; hack.c pooleffects; trap.c lava_effects; mhitu.c hitmu
    5.0.0: hack.c spoteffects; hack.c pooleffects; trap.c lava_effects; mhitu.c hitmu; uhitm.c mhitm_ad_wrap

- title: What magical breathing does
  games: core
  aliases: [magical breathing, breathless]
  lead: Magical breathing stops drowning, by water or by eels, choking on food, and poison gas clouds. It does not keep your pack dry underwater, or save you from lava or digestion.
  facts:
    - It comes from an amulet of magical breathing, or a form that does not breathe.
  asks:
    - what does magical breathing do
    - can i walk underwater with magical breathing
    - does magical breathing keep items dry
    - does magical breathing prevent choking
    - what does being breathless protect against
    - how do i breathe underwater
  source:
    3.4.3 3.6.7 slashem: trap.c drown; eat.c choke; region.c inside_gas_cloud; mhitu.c hitmu
    5.0.0: trap.c drown; eat.c choke; region.c inside_gas_cloud; mhitu.c hitmu; uhitm.c mhitm_ad_wrap

- title: Sources of see invisible
  games: core
  aliases: [see invisible]
  lead:
    3.4.3 3.6.7 slashem: Quaff a blessed potion of see invisible for good, wear the ring, or be crowned. Eating a stalker while already invisible also gives it. Monks start with it, and Rangers get it at level 15.
    5.0.0: Wear a ring of see invisible, be crowned, or eat a stalker while already invisible. A blessed potion makes it permanent only by chance. Monks start with it, and Rangers get it at level 15.
  facts:
    - 3.4.3 3.6.7 slashem: An uncursed potion lasts 750 to 849 turns.
      5.0.0: A blessed potion is permanent 1 time in 10, more often if you are already invisible or see invisible. Otherwise a potion lasts 750 to 849 turns.
    - Telepathy and warning also reveal most invisible monsters.
  asks:
    - how do i get see invisible
    - how do i see invisible monsters
    - sources of see invis
    - is a blessed potion of see invisible permanent
    - something invisible is hitting me how can i see it
    - what corpse gives see invisible
  source:
    3.4.3 3.6.7 slashem: potion.c peffects; eat.c cpostfx; pray.c gcrownu; attrib.c adjabil
    5.0.0: potion.c peffects; potion.c peffect_see_invisible; eat.c cpostfx; pray.c gcrownu; attrib.c adjabil

- title: What slow digestion stops
  games: core
  aliases: [slow digestion]
  lead: Slow digestion stops your ordinary hunger from turn to turn, and makes a purple worm or other digester spit you out unharmed. Rings, amulets, spellcasting and fighting still cost some nutrition.
  facts:
    - 3.4.3 3.6.7 slashem: It comes from a ring of slow digestion.
      5.0.0: It comes from a ring of slow digestion, or white dragon scales or scale mail.
  asks:
    - what does slow digestion do
    - do i still need to eat with slow digestion
    - does slow digestion stop hunger completely
    - why am i hungry with slow digestion
    - is slow digestion good
    - can i starve with slow digestion
  source: eat.c gethungry; mhitu.c gulpmu

- title: What telepathy misses
  games: core
  aliases: [mindless monsters]
  lead: "Telepathy does not show mindless monsters: zombies, mummies, golems, blobs, jellies, puddings, molds, vortices and elementals. Warning shows the stronger ones, and monster detection shows all."
  asks:
    - which monsters dont show on telepathy
    - does esp show golems
    - can i see mummies with telepathy
    - what is invisible to esp
    - does telepathy detect undead zombies
    - something hit me that esp didnt show
    - what are mindless monsters
  source: display.c see_monsters; display.c display_warning

- title: Poison resistance and sickness
  games: core
  lead: "Poison resistance does not protect you from tainted or old corpses, food poisoning or illness: those kill all the same. It covers only poison, such as stings, darts and fresh poisonous corpses."
  asks:
    - does poison res stop food poisoning
    - can i eat rotten corpses with poison resistance
    - is tainted meat safe with poison res
    - does poison resistance prevent illness
    - im poison resistant can i eat zombies
    - is foodpois the same as poison
  source:
    3.4.3 slashem: eat.c eatcorpse; potion.c make_sick; mhitu.c diseasemu; mon.c poisoned
    3.6.7 5.0.0: eat.c eatcorpse; potion.c make_sick; mhitu.c diseasemu; attrib.c poisoned

- title: Helmets against mind flayers
  games: core
  aliases: [greased helmet]
  lead: Any helmet blocks 7 in 8 of a mind flayer's tentacle hits. Grease on it makes every tentacle slip off while it lasts, but it wears away half the times that it does so.
  facts:
    - A cursed greased helmet fails to slip 1 time in 3. The helmet's material and enchantment do not matter.
  asks:
    - should i grease my helmet
    - does grease on a helm block tentacles
    - which helmet is best against mind flayers
    - how much does a helmet help against brain sucking
    - does a leather hat block mind flayers
    - greased helm vs master mind flayer
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; mhitu.c u_slip_free
    5.0.0: mhitu.c hitmu; uhitm.c mhitm_ad_drin; mhitu.c u_slip_free

- title: What AC protects against
  games: core
  aliases: [negative AC]
  lead:
    3.4.3 3.6.7 5.0.0: Lower AC makes melee attacks and missiles miss more, and AC below 0 also takes 1 to that many points off each melee hit, leaving at least 1. It does not reduce the damage of rays, spells or explosions.
    slashem: Lower AC makes melee attacks and missiles miss more, and AC below -10 also takes a few points off each melee hit. It does not reduce the damage of rays, spells or explosions.
  facts:
    - To avoid a melee hit, a negative AC counts as a random value from -1 down to that AC.
  asks:
    - does ac reduce damage
    - what does negative ac do
    - does armor class help against spells
    - why do i still get hit at ac -20
    - how does damage reduction from ac work
    - does low ac reduce breath damage
  source: mhitu.c mattacku; mhitu.c hitmu; mthrowu.c thitu; zap.c zhitu

- title: What invisibility does
  games: core
  aliases: [being invisible]
  lead: While you are invisible, monsters that cannot see invisible must guess your square, so they often attack the wrong one, and have -2 to hit. It does nothing against those that see invisible.
  facts:
    - A mummy wrapping makes you visible while you wear it.
  asks:
    - what does being invisible do
    - is invisibility good
    - can monsters see me when im invisible
    - does invisibility make monsters miss
    - why do monsters still find me while invisible
    - is permanent invisibility worth it
  source: monmove.c set_apparxy; mhitu.c mattacku

- title: Stopping yellow and black lights
  games: core
  aliases: [blinding explosions]
  lead: Being blind or blindfolded stops both a yellow light's blinding and a black light's hallucination. Otherwise kill it before it reaches you. Reflection and magic resistance do not help.
  facts:
    - A noncursed unicorn horn cures either result.
    - Left alone, the blindness lasts 10d20 turns (105 on average) and the hallucination 10d12 (65).
  asks:
    - how do i avoid a yellow light blinding me
    - does a blindfold stop black lights
    - does reflection stop a yellow light
    - how to protect against exploding lights
    - does mr stop black light hallucination
    - should i put on my towel near a yellow light
    - how long does a black light make me hallucinate
    - how long does blindness from a yellow light last
  source: mhitu.c explmu; mondata.c resists_blnd

- title: Stopping beheading
  games: core
  aliases: [Vorpal Blade defense]
  lead:
    3.4.3 3.6.7 5.0.0: A hit from Vorpal Blade or the Tsurugi of Muramasa kills outright at least 1 time in 20, whatever your HP. No resistance, reflection or helmet stops it. Life saving works, so wear it or fight at range.
    slashem: A hit from Vorpal Blade or the Tsurugi of Muramasa kills outright at least 1 time in 10, whatever your HP. No resistance, reflection or helmet stops it. Life saving works, so wear it or fight at range.
  facts:
    - slashem: Thiefbane beheads an @ just as often, and that includes you in your own form.
    - A headless or amorphous form cannot be beheaded. The Tsurugi does double damage to a large form instead.
  asks:
    - can i be beheaded by vorpal blade
    - does a helmet stop decapitation
    - how do i survive the tsurugi
    - can a monster bisect me
    - does mr protect from beheading
    - monster is wielding vorpal blade what protects me
  source: artifact.c artifact_hit

- title: Stopping rust attacks
  games: core
  aliases: [rust monster defense]
  lead: Erodeproofing or grease protects iron gear from rust monsters, and other materials do not rust. Magic cancellation and magic resistance do not help. Hitting one rusts an iron weapon, so use another.
  facts:
    - A rust monster's touch does no damage, so you can take off your iron armor and fight it bare-handed.
    - A cancelled one cannot rust anything.
  asks:
    - how do i protect my gear from a rust monster
    - does mc stop rusting
    - how to fight a rust monster
    - will my sword rust if i hit it
    - does mithril rust
    - brown R is rusting my armor
  source:
    3.4.3 slashem: mhitu.c hitmu; uhitm.c passive; wield.c erode_obj; trap.c rust_dmg
    3.6.7: mhitu.c hitmu; uhitm.c passive; trap.c erode_obj
    5.0.0: mhitu.c hitmu; uhitm.c mhitm_ad_rust; uhitm.c passive; trap.c erode_obj

- title: Avoiding passive attacks
  games: core
  aliases: [passive damage]
  lead: A passive attack, such as an acid blob's splash, a mold's cold or a floating eye's gaze, strikes only when you attack in melee. Missiles, wands and spells do not set it off on you, and Elbereth does not prevent it.
  facts:
    - The matching resistance stops the damage, but acid can still corrode your weapon.
  asks:
    - how do i avoid passive attacks
    - why do i take damage when i hit a mold
    - how to kill a blue jelly safely
    - acid blob splashed me when i hit it
    - do thrown weapons trigger passives
    - how should i kill a spotted jelly
  source: uhitm.c passive; uhitm.c passive_obj
