- text: You have a peculiar feeling for a moment, then it passes.
  games: core
  means: 'The potion had no visible effect: invisibility while invisible or blind; confusion, blindness, hallucination or levitation that you already had; gain ability with sustain ability; or hallucination that you resist.'
  source: potion.c dopotion

- text: Ulch!  This makes you feel mediocre!
  games: core
  means: A cursed potion of restore ability. It did nothing.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_restore_ability

- text: Wow!  This makes you feel good!
  games: core
  means:
    3.4.3 slashem: 'An uncursed potion of restore ability, or the spell: one lowered attribute is restored.'
    3.6.7 5.0.0: 'An uncursed potion of restore ability, or the spell: one lowered attribute is restored, and the potion gives back one lost level.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_restore_ability

- text: Wow!  This makes you feel better!
  games: core
  means:
    3.4.3 slashem: 'A blessed potion of restore ability: all lowered attributes are restored. You have some other trouble that it does not cure.'
    3.6.7 5.0.0: 'A blessed potion of restore ability: all lowered attributes are restored, and lost levels. You have some other trouble that it does not cure.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_restore_ability

- text: Wow!  This makes you feel great!
  games: core
  means:
    3.4.3 slashem: 'From a potion: blessed restore ability, which restores all lowered attributes. From a fountain: a magic one, which restores them and raises one by 1, or all of them if your base Luck is 4 or more.'
    3.6.7 5.0.0: 'From a potion: blessed restore ability, which restores all lowered attributes and lost levels. From a fountain: a magic one, which restores them and raises one by 1, or all of them if your base Luck is 4 or more.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects; fountain.c drinkfountain
    5.0.0: potion.c peffect_restore_ability; fountain.c drinkfountain

- text: This tastes like water.
  games: core
  means: A potion of plain, uncursed water. It gives 1 to 10 nutrition.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_water

- text: This burns like acid!
  games: core
  means:
    vanilla: 'An uncursed potion of acid (1 to 8 damage; cures stoning), or water that opposes you: holy if you are chaotic, undead or a demon, unholy if lawful (2d6 damage). A clear potion is water.'
    slashem: 'An uncursed potion of acid (1 to 8 damage; cures stoning), or water that opposes you: holy if you are chaotic, undead or a demon, unholy if lawful (6d6 damage). A clear potion is water.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_water

- text: This burns a little!
  games: core
  means: 'A blessed potion of acid: 1 to 4 damage. Quaffed, it cures stoning.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_acid

- text: This burns a lot!
  games: core
  means: 'A cursed potion of acid: 2 to 16 damage. Quaffed, it cures stoning.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_acid

- text: This burns!
  games: core
  means: A thrown, uncursed potion of acid hit you for 1 to 8 damage.
  source: potion.c potionhit

- text:
    - This tastes sour.
    - This tastes tangy.
  games: core
  means: A potion of acid, harmless as you resist acid. It cures stoning.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_acid

- text: You feel full of awe.
  games: core
  means:
    vanilla: Holy water. It cures sickness and lycanthropy.
    slashem: Holy water. It cures sickness and lycanthropy, and heals a lawful 6d6.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_water

- text: You feel full of dread.
  games: core
  means: Unholy water, quaffed by a neutral. It does no damage, but makes a lycanthrope change form.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_water

- text: You feel quite proud of yourself.
  games: core
  means:
    vanilla: 'Unholy water, quaffed by a chaotic, undead or demon: it heals 2d6, and makes a lycanthrope change form.'
    slashem: 'Unholy water, quaffed by a chaotic, undead or demon: it heals 6d6, and makes a lycanthrope change form.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_water

- text: Your affinity to {monster} disappears!
  games: core
  means: Holy water cured your lycanthropy, though it burned you.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_water

- text:
    - Ooph!  This tastes like watered down liquid fire!
    - Ooph!  This tastes like watered down dandelion wine!
    - Ooph!  This tastes like liquid fire!
    - Ooph!  This tastes like dandelion wine!
  games: core
  means: A potion of booze. It confuses you unless blessed, and if cursed you pass out for up to 15 turns.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_booze

- text:
    - You pass out.
    - You awake with a headache.
  games: core
  means: A cursed potion of booze knocks you out for 1 to 15 turns.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_booze

- text: You have an uneasy feeling...
  games: core
  means: A cursed potion of enlightenment. It showed nothing, and abused your Wisdom.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_enlightenment

- text: You have an uneasy feeling.
  games: core
  means: A cursed potion of gain level, where you cannot rise to the level above. It did nothing.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffects; potion.c peffect_gain_level

- text: It tasted bad.
  games: core
  means: A cursed potion of gain level that could not lift you from this level.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_gain_level

- text: You rise up, through the {surface}!
  games: core
  means: 'A cursed potion of gain level: you go up one dungeon level, and gain no experience level.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_gain_level

- text:
    - You feel self-knowledgeable...
    - The feeling subsides.
  games: core
  means: 'Enlightenment, from a potion, a wand or a fountain: it lists your hidden properties, Luck and whether you can pray. A blessed potion also gives 1 Intelligence and 1 Wisdom.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects; zap.c zapnodir; fountain.c drinkfountain
    5.0.0: potion.c make_hallucinated; zap.c do_enlightenment_effect; fountain.c drinkfountain

- text:
    - Gee!  All of a sudden, you can't see yourself.
    - Far out, man!  You can't see yourself.
    - Gee!  All of a sudden, you can see right through yourself.
    - Far out, man!  You can see right through yourself.
  games: core
  means:
    3.4.3 3.6.7 slashem: You turned invisible, by potion, wand, ring or spell. A blessed potion, or the wand zapped at yourself, is permanent. Seeing through yourself means that you see invisible.
    5.0.0: You turned invisible, by potion, wand, ring or spell. From a potion or wand it is temporary, though a blessed potion is rarely permanent. Seeing through yourself means that you see invisible.
  source:
    3.4.3 slashem: potion.c peffects; pline.c self_invis_message; zap.c zapyourself
    3.6.7: potion.c self_invis_message; potion.c peffects; zap.c zapyourself
    5.0.0: potion.c self_invis_message; potion.c peffects; potion.c peffect_invisibility; zap.c zapyourself

- text: For some reason, you feel your presence is known.
  games: core
  means:
    3.4.3 3.6.7 slashem: 'A cursed potion of invisibility: it woke the level''s monsters.'
    5.0.0: 'A cursed potion of invisibility: it woke the level''s monsters, and took away any permanent invisibility.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_invisibility

- text: You feel rather itchy under {item}.
  games: 3.6.7 5.0.0
  means: Your mummy wrapping blocked the invisibility spell or a wand of make invisible.
  source:
    3.6.7: potion.c peffects
    5.0.0: potion.c peffect_invisibility

- text: You feel rather itchy under your {item}.
  games: 3.4.3 slashem
  means: Your mummy wrapping blocked the invisibility spell or a wand of make invisible.
  source: potion.c peffects

- text: This tastes like {any} juice.
  games: core
  means: 'A noncursed potion of fruit juice or see invisible: they taste alike. If blindness ended, or you now see invisible things, it was see invisible.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects; objnam.c fruitname
    5.0.0: potion.c peffects; potion.c peffect_see_invisible; objnam.c fruitname

- text: This tastes like 10% real {any} all-natural beverage.
  games: 5.0.0
  means: 'A noncursed potion of fruit juice or see invisible: they taste alike. If blindness ended, or you now see invisible things, it was see invisible.'
  source: potion.c peffects; potion.c peffect_see_invisible; objnam.c fruitname

- text:
    - Yecch!  This tastes rotten.
    - Yecch!  This tastes overripe.
  games: core
  means: A cursed potion of fruit juice or see invisible. It does no harm, and see invisible still works for 750 to 849 turns.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_see_invisible

- text: You can see through yourself, but you are visible!
  games: core
  means: A potion of see invisible, quaffed while invisible. You are still invisible to monsters.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_see_invisible

- text: You stiffen momentarily.
  games: core
  means: Free action saved you from paralysis. From a potion or its vapor, that was a potion of paralysis.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_paralysis

- text:
    - Your feet are frozen to the {surface}!
    - You are motionlessly suspended.
  games: core
  means: 'A potion of paralysis: you are helpless for 25 to 34 turns (13 to 22 if blessed, 37 to 46 if cursed). Free action prevents it.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_paralysis

- text: You suddenly fall asleep!
  games: core
  means: 'A potion of sleeping: you are helpless for 25 to 34 turns (13 to 22 if blessed, 37 to 46 if cursed). Sleep resistance or free action prevents it.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_sleeping

- text: You yawn.
  games: 3.4.3 3.6.7 slashem
  means: Sleep resistance or free action saved you from a potion of sleeping, or its vapor.
  source: potion.c peffects

- text: You feel lonely.
  games: core
  means: A blessed potion of monster detection, or the spell at Skilled or better, with no monsters on the level. You will sense any that come for a while.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_monster_detection

- text: You get the heebie jeebies.
  games: core
  means: Monster detection found no monsters on this level, and you are hallucinating.
  source: detect.c monster_detect

- text: You sense the presence of monsters.
  games: core
  means: 'Monster detection, by potion, spell, fountain or crystal ball: a single look at the level''s monsters.'
  source: detect.c monster_detect

- text: Monsters sense the presence of you.
  games: core
  means: 'The potion of monster detection was cursed: it woke the level''s sleeping and paralyzed monsters.'
  source: detect.c monster_detect

- text:
    - You detect the presence of objects.
    - You detect the absence of objects.
    - You sense objects nearby.
  games: core
  means: Object detection, by potion, spell or crystal ball. A blessed potion also shows what each object looks like.
  source: detect.c object_detect

- text: You feel a lack of something.
  games: core
  means: Object detection found no objects on this level.
  source: detect.c object_detect

- text: Yecch!  This stuff tastes like poison.
  games: core
  means: 'A potion of sickness. It is not fatal illness: you lose 3 to 6 points of an attribute and up to 10 HP (15 if cursed), far less if it is blessed or you resist poison. It ends hallucination.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_sickness

- text: (But in fact it was mildly stale {any}.)
  games: core
  means: 'A blessed potion of sickness: it costs 1 HP, or none for a Healer.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_sickness

- text: (But in fact it was biologically contaminated {any}.)
  games: core
  means:
    3.4.3 slashem: 'A potion of sickness, softened by your poison resistance: you lose 1 point of an attribute.'
    3.6.7 5.0.0: 'A potion of sickness, softened by your poison resistance: you lose 1 point of an attribute and 1 or 2 HP.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_sickness

- text: Fortunately, you have been immunized.
  games: core
  means: A potion of sickness, which does not harm a Healer.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_sickness

- text: You are shocked back to your senses!
  games: core
  means: A potion of sickness ended your hallucination.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_sickness

- text:
    - Huh, What?  Where am I?
    - What a trippy feeling!
  games: core
  means: 'A potion of confusion: 16 to 22 turns (8 to 14 if blessed, 24 to 30 if cursed).'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_confusion

- text: Ulch!  That potion tasted foul!
  games: core
  means: A cursed potion of gain ability. It did nothing.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_gain_ability

- text:
    - You are suddenly moving much faster.
    - You are suddenly moving faster.
  games: core
  means:
    3.4.3 3.6.7 slashem: You are very fast for a time, from a potion of speed or haste self. An uncursed potion lasts 100 to 109 turns. "Much" means that you had no speed before.
    5.0.0: You are very fast for a time, from a potion of speed or haste self, or a wand of speed monster (50 to 74 turns). An uncursed potion lasts 100 to 109 turns. "Much" means that you had no speed before.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c speed_up

- text: Your legs get new energy.
  games: core
  means:
    3.4.3 3.6.7 slashem: A potion of speed or haste self, while you were already very fast. It adds to the time.
    5.0.0: A potion of speed or haste self, or a wand of speed monster, while you were already very fast. It adds to the time.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c speed_up

- text: You feel better.
  games: core
  means:
    vanilla: 'From a potion: healing. Also the healing spell, or a prayer that cured sickness. Noncursed, the potion cures blindness and adds 1 maximum HP if it overheals; blessed, it cures sickness.'
    slashem: 'From a potion: healing, which cures sickness even if cursed. Also the healing spell, or a prayer that cured sickness. Noncursed, the potion cures blindness and adds 1 maximum HP if it overheals.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects; zap.c zapyourself; pray.c fix_worst_trouble
    5.0.0: potion.c peffect_restore_ability; zap.c zapyourself; pray.c fix_worst_trouble

- text: You feel much better.
  games: core
  means: 'From a potion: extra healing, which cures blindness and hallucination, and sickness unless cursed. Also that spell, or a prayer that restored your HP.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects; zap.c zapyourself; pray.c fix_worst_trouble
    5.0.0: potion.c peffect_extra_healing; zap.c zapyourself; pray.c fix_worst_trouble

- text: You feel completely healed.
  games: core
  means: 'A potion of full healing: up to 400 HP. It cures blindness and hallucination, and sickness unless cursed. Blessed, it can restore a lost level.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_full_healing

- text: You hit your head on the {surface}.
  games: core
  means: 'A cursed potion of levitation: a little damage, and you cannot come down at will.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_levitation

- text: Magical energies course through your body.
  games: core
  means: 'A noncursed potion of gain energy: your energy and its maximum rose.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_gain_energy

- text: You feel lackluster.
  games: core
  means: 'A cursed potion of gain energy: your energy and its maximum fell.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_gain_energy

- text: That was smooth!
  games: core
  means: A noncursed potion of oil. It only abuses your Wisdom.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_oil

- text: This tastes like castor oil.
  games: core
  means: A cursed potion of oil. It only abuses your Wisdom.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_oil

- text: You burn your face.
  games: core
  means:
    3.4.3 3.6.7 slashem: 'You quaffed a lit potion of oil: 3d4 damage, or 1d4 with fire resistance.'
    5.0.0: 'You quaffed a lit potion of oil: 4d4 damage, or 2d4 if you resist fire and not cold. It cures sliming.'
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_oil

- text:
    - You feel a little strange.
    - You feel a little normal.
  games: core
  means: A potion of polymorph, quaffed or thrown at you. You change form unless you have unchanging or, for a thrown one, magic resistance.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_polymorph

- text:
    - As you open the bottle, an enormous ghost emerges!
    - As you open the bottle, an enormous {monster} emerges!
    - As you open the bottle, {any} emerges.
  games: core
  means: A milky potion held a ghost, and you are helpless for 3 turns. It says nothing about the potion's kind.
  source: potion.c ghost_from_bottle

- text:
    - In a cloud of smoke, {monster} emerges!
    - You smell acrid fumes.
  games: core
  means: A djinni came from a smoky potion or a magic lamp. Yours grants a wish 80% of the time if that was blessed, 20% if uncursed, 5% if cursed.
  source: potion.c djinni_from_bottle

- text: This bottle turns out to be empty.
  games: core
  means: The ghost in that milky potion could not appear. The potion is used up, with no effect.
  source: potion.c ghost_from_bottle

- text: '"I am in your debt.  I will grant one wish!"'
  games: core
  means: The djinni grants a wish now. Escape does not save it for later.
  source: potion.c djinni_from_bottle

- text: '"Thank you for freeing me!"'
  games: core
  means: 'No wish: the djinni is now your pet.'
  source: potion.c djinni_from_bottle

- text: '"You freed me!"'
  games: core
  means: 'No wish: the djinni is peaceful.'
  source: potion.c djinni_from_bottle

- text: '"It is about time!"'
  games: core
  means: 'No wish: the djinni vanishes.'
  source: potion.c djinni_from_bottle

- text: '"You disturbed me, fool!"'
  games: core
  means: 'No wish: the djinni is hostile. That is 80% from a cursed source, 20% from uncursed and 5% from blessed.'
  source: potion.c djinni_from_bottle

- text:
    - You smell a peculiar odor...
    - Your eyes water.
  games: core
  means: A potion other than water broke next to you, and its vapor affects you. The next line, if any, tells which it was.
  source: dothrow.c breakobj

- text:
    - Ulch!  That potion smells terrible!
    - Your eyes sting!
  games: core
  means: The vapor of a cursed potion of restore ability or gain ability. It is harmless.
  source: potion.c potionbreathe

- text: You feel somewhat dizzy.
  games: core
  means: 'The vapor of a potion of confusion or booze: you are confused for 1 to 5 turns.'
  source: potion.c potionbreathe

- text:
    - For an instant you couldn't see yourself!
    - For an instant you could see right through yourself!
  games: core
  means: The vapor of a potion of invisibility. It has no lasting effect.
  source: potion.c potionbreathe

- text: '{any} seems to be holding you.'
  games: core
  means: 'The vapor of a potion of paralysis: you are helpless for 1 to 5 turns. Free action prevents it.'
  source: potion.c potionbreathe

- text: You feel rather tired.
  games: core
  means: 'The vapor of a potion of sleeping: you are helpless for 1 to 5 turns. Sleep resistance or free action prevents it.'
  source: potion.c potionbreathe

- text: Your knees seem more flexible now.
  games: core
  means: 'The vapor of a potion of speed: you are very fast for 1 to 5 turns.'
  source: potion.c potionbreathe

- text: It suddenly gets dark.
  games: core
  means: 'The vapor of a potion of blindness: you are blind for 1 to 5 turns.'
  source: potion.c potionbreathe

- text: Some vapor passes harmlessly around you.
  games: 5.0.0
  means: The wet towel that you wear kept out a potion's vapor.
  source: potion.c potionbreathe

- text: '{monster} looks sound and hale again.'
  games: core
  means:
    vanilla: 'The potion that hit it healed it fully: healing, extra healing, full healing, restore ability or gain ability. Sickness does this to Pestilence.'
    slashem: 'The potion that hit it healed it by up to 400 HP: full healing, restore ability or gain ability.'
  source: potion.c potionhit

- text: '{monster} looks rather ill.'
  games: core
  means:
    3.4.3 3.6.7: A potion of sickness hit it, and halved its HP unless it resisted. Healing potions make Pestilence look ill, but he always resists.
    5.0.0: A potion of sickness hit it and halved its HP. Healing potions do this to Pestilence.
    slashem: A potion of sickness hit it, and halved its HP unless it resisted. That and healing potions make Pestilence look ill, but he always resists.
  source: potion.c potionhit; zap.c resist

- text: '{monster} looks unharmed.'
  games: core
  means: A potion of sickness hit a monster that resists poison or disease.
  source: potion.c potionhit

- text:
    - '{monster} shrieks in pain!'
    - '{monster} writhes in pain!'
  games: core
  means: The potion that hit it was acid, or holy water if it is undead, a demon or a werecreature.
  source: potion.c potionhit

- text: '{monster} looks healthier.'
  games: core
  means: Unholy water hit an undead, demon or werecreature, and healed it.
  source: potion.c potionhit

- text:
    - Your {item} glows amber.
    - Your {item} glow amber.
  games: 3.6.7 5.0.0
  means: 'It was cursed, and is now uncursed: you dipped it in holy water. Another dip in holy water would bless it.'
  source:
    3.6.7: potion.c H2Opotion_dip; potion.c dodip; decl.c
    5.0.0: potion.c H2Opotion_dip; potion.c dodip; potion.c potion_dip; decl.c

- text:
    - Your {item} softly glows amber.
    - Your {item} softly glow amber.
  games: 3.4.3 slashem
  means: 'It was cursed, and is now uncursed: from holy water, or from your god. Another dip in holy water would bless it.'
  source: potion.c dodip; decl.c

- text:
    - Your {item} glows with a light blue aura.
    - Your {item} glow with a light blue aura.
  games: 3.6.7 5.0.0
  means: It was uncursed, and is now blessed. If you dipped it, the potion was holy water.
  source:
    3.6.7: potion.c H2Opotion_dip; potion.c dodip; decl.c
    5.0.0: potion.c H2Opotion_dip; potion.c dodip; potion.c potion_dip; decl.c

- text:
    - Your {item} softly glows with a light blue aura.
    - Your {item} softly glow with a light blue aura.
  games: 3.4.3 slashem
  means: It was uncursed, and is now blessed. If you dipped it, the potion was holy water.
  source: potion.c dodip; decl.c

- text:
    - Your {item} glows brown.
    - Your {item} glow brown.
  games: core
  means: It was blessed, and is now uncursed. If you dipped it, the potion was unholy water.
  source:
    3.4.3 slashem: potion.c dodip
    3.6.7: potion.c H2Opotion_dip; potion.c dodip
    5.0.0: potion.c H2Opotion_dip; potion.c dodip; potion.c potion_dip

- text:
    - Your {item} glows with a black aura.
    - Your {item} glow with a black aura.
  games: core
  means: It was uncursed, and is now cursed. If you dipped it, the potion was unholy water.
  source:
    3.4.3 slashem: potion.c dodip
    3.6.7: potion.c H2Opotion_dip; potion.c dodip
    5.0.0: potion.c H2Opotion_dip; potion.c dodip; potion.c potion_dip

- text: Interesting...
  games: core
  means: The dip did nothing, and the potion is not used up. That rules out polymorph for most items; for a unicorn horn, it rules out sickness, blindness, confusion and hallucination.
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- text: '{item} forms a coating on {any}.'
  games: core
  means: The potion was sickness, and those missiles are now poisoned.
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- text: A coating wears off {item}.
  games: core
  means: The potion was healing, extra healing or full healing, and the weapon is no longer poisoned.
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- text:
    - Your {item} gleams with an oily sheen.
    - Your {item} gleam with an oily sheen.
  games: core
  means: The potion was oil, not cursed. The weapon had no rust to remove, and is not greased by it.
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- text:
    - Your {item} is less rusty.
    - Your {item} is less corroded.
    - Your {item} is less corroded and rusty.
    - Your {item} are less rusty.
    - Your {item} are less corroded.
    - Your {item} are less corroded and rusty.
  games: core
  means: 'The potion was oil, not cursed: it removed one level of that damage.'
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- text: The potion spills and covers your {body} with oil.
  games: core
  means: 'A cursed potion of oil: your fingers are slippery, so you will drop your weapon. Wipe them with a towel, or wait.'
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- text: You fill {item} with oil.
  games: vanilla
  means: The potion was oil, and the lamp has more fuel.
  source:
    3.4.3 3.6.7: potion.c dodip
    5.0.0: potion.c potion_dip

- text: You fill your {item} with oil.
  games: slashem
  means: The potion was oil, and the lamp has more fuel.
  source: potion.c dodip

- text:
    - '{item} turns red around the edges.'
    - '{item} turns orange around the edges.'
    - '{item} turns wrinkled around the edges.'
  games: 3.6.7 5.0.0
  means: You dipped a lichen corpse in acid. The potion is not used up.
  source:
    3.6.7: potion.c dodip
    5.0.0: potion.c potion_dip

- text:
    - The {color} potion that you dipped into turns {any}.
    - The {color} potion turns {any}.
  games: core
  means:
    vanilla: A unicorn horn turned sickness into fruit juice, or an amethyst turned booze into it. Name both potions.
    slashem: A unicorn horn turned sickness into fruit juice, or an amethyst turned booze into it. Name both potions. A gem dissolved in acid also makes a new potion.
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c dodip; potion.c potion_dip

- text:
    - This liquid bubbles and fizzes as you drink it.
    - This tastes like champagne!
    - You feel your memories dissolve.
    - Hakuna matata!
  games: slashem
  means: 'A potion of amnesia: you forget maps, perhaps identified items and, unless it was blessed, spells. Blessed, it cures sickness and lycanthropy.'
  source: potion.c peffects

- text: You feel dizzy!
  games: slashem
  means: 'The vapor of a potion of amnesia: you may forget maps, items or spells.'
  source: potion.c make_hallucinated

- text: Dude! See-through walls!
  games: slashem
  means: A noncursed potion of clairvoyance, while you hallucinate.
  source: potion.c peffects

- text: You feel more mentally acute.
  games: slashem
  means: 'An uncursed potion of ESP: telepathy for 100 to 149 turns.'
  source: potion.c peffects

- text: You feel fully mentally acute.
  games: slashem
  means: 'A blessed potion of ESP: permanent telepathy.'
  source: potion.c peffects

- text: You feel less mentally acute.
  games: slashem
  means: 'A cursed potion of ESP: you lost intrinsic telepathy.'
  source: potion.c peffects

- text:
    - You feel invulnerable!
    - You feel like a super-duper hero!
  games: slashem
  means: 'A potion of invulnerability: you take no HP damage for 8 to 11 turns (12 to 15 if blessed, 4 to 7 if cursed).'
  source: potion.c peffects

- text: Ugh.  That was vile.
  games: slashem
  means: 'A potion of blood, and you are no vampire: you will vomit.'
  source: potion.c peffects

- text:
    - You feel especially guilty about drinking such a vile liquid.
    - You feel guilty about drinking such a vile liquid.
  games: slashem
  means: 'Vampire blood, quaffed by a lawful or a Monk: alignment -15 and your god is angry. You turn into a vampire for good, unless you have unchanging.'
  source: potion.c peffects

- text:
    - The thick blood tastes delicious.
    - The watery blood tastes delicious.
  games: slashem
  means: A noncursed potion of blood or vampire blood fed you. Vampire blood gives far more nutrition.
  source: potion.c peffects

- text: Hmm!  You don't recall dipping that into the potion.
  games: slashem
  means: The potion was gain level, and it upgraded the item into a related one.
  source: potion.c dodip

- text:
    - '{monster} looks bewildered!'
    - '{monster} wakes up looking bewildered!'
  games: slashem
  means: A potion of amnesia hit it, and made it forget its hostility or its tameness.
  source: potion.c potionhit
