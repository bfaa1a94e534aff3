- text: You are slowing down.
  games: core
  urgent: true
  means: You are turning to stone, with 2 turns left to act. Eat a lizard or an acidic corpse, quaff acid, cast stone to flesh on yourself, or pray (not in Gehennom). Intrinsic speed is lost.
  source: timeout.c stoned_texts; timeout.c stoned_dialogue

- text: Your limbs are stiffening.
  games: core
  urgent: true
  means: You are turning to stone, and this is your last turn to act. Eat a lizard or an acidic corpse, quaff acid, cast stone to flesh on yourself, or pray (not in Gehennom).
  source: timeout.c stoned_texts; timeout.c stoned_dialogue

- text:
    - Your limbs have turned to stone.
    - You have turned to stone.
    - You are a statue.
  games: core
  urgent: true
  means:
    vanilla: "You are turning to stone and can no longer move: it is too late for a cure. Only an amulet of life saving, already worn, stops your death now."
    slashem: "You are turning to stone and can no longer move: it is too late for a cure. Only an amulet of life saving or an amulet versus stone, already worn, stops your death now."
  source: timeout.c stoned_texts; timeout.c stoned_dialogue

- text: You feel limber!
  games: core
  means: "Stoning is cured: you are no longer turning to stone, thanks to a lizard, an acidic corpse, acid or stone to flesh. Intrinsic speed that it took does not come back."
  source: eat.c fix_petrification

- text:
    - What a pity--you just ruined a future piece of art!
    - What a pity--you just ruined a future piece of fine art!
  games: 3.6.7 5.0.0
  means: "Stoning is cured: you are no longer turning to stone, thanks to a lizard, an acidic corpse, acid or stone to flesh. Intrinsic speed that it took does not come back."
  source: eat.c fix_petrification

- text:
    - What a pity - you just ruined a future piece of art!
    - What a pity - you just ruined a future piece of fine art!
  games: 3.4.3 slashem
  means: "Stoning is cured: you are no longer turning to stone, thanks to a lizard, an acidic corpse, acid or stone to flesh. Intrinsic speed that it took does not come back."
  source: eat.c fix_petrification

- text: You feel more limber.
  games: core
  means: "Your god cured your stoning: you are no longer turning to stone. Intrinsic speed that it took does not come back."
  source: pray.c fix_worst_trouble

- text: You no longer seem to be petrifying.
  games: core
  means: You polymorphed into a form that resists stoning, which cured it.
  source: polyself.c polymon

- text: You hear {monster} hissing!
  games: core
  urgent: true
  means:
    slashem: A cockatrice, chickatrice, basilisk or asphynx hit you, and 1 hiss in 10 starts stoning (every hiss at new moon, unless you carry a lizard corpse). If "You are slowing down." follows, eat a lizard or acidic corpse, quaff acid or pray at once.
    3.4.3 3.6.7: A cockatrice or chickatrice touched you, and 1 hiss in 10 starts stoning (every hiss at new moon, unless you carry a lizard corpse). If "You are slowing down." follows, eat a lizard or acidic corpse, quaff acid or pray at once.
    5.0.0: A cockatrice or chickatrice touched you, and 1 hiss in 10 starts stoning (every hiss at new moon). If "You are slowing down." follows, eat a lizard or acidic corpse, quaff acid or pray at once.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_ston

- text:
    - "{monster} appears to be blowing you a kiss..."
    - "{monster} seems to grimace."
  games: 5.0.0
  urgent: true
  means: "This is a cockatrice's hiss while you are hallucinating or deaf: 1 in 10 starts stoning, and every one at new moon. If \"You are slowing down.\" follows, eat a lizard or acidic corpse, quaff acid or pray at once."
  source: uhitm.c mhitm_ad_ston

- text: You hear a cough from {monster}!
  games: core
  means: The cockatrice is canceled, so its hiss cannot stone you. Touching it or its corpse with bare skin still does.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_ston

- text: "{monster} hits you with the {any} corpse."
  games: core
  urgent: true
  means:
    vanilla: "It wields a cockatrice or chickatrice corpse: each hit starts stoning unless you resist. Eat a lizard or an acidic corpse, quaff acid, cast stone to flesh on yourself, or pray (not in Gehennom). Then get away."
    slashem: "It wields a cockatrice, chickatrice, basilisk or asphynx corpse: each hit starts stoning unless you resist. Eat a lizard or an acidic corpse, quaff acid, cast stone to flesh on yourself, or pray (not in Gehennom). Then get away."
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_phys

- text: You meet {monster} gaze.
  games: core
  urgent: true
  means: Medusa's gaze turns you to stone at once, with no countdown. Reflection, being blind (a blindfold or towel) or stoning resistance prevents it.
  source: mhitu.c gazemu

- text: You turn to stone...
  games: core
  means:
    vanilla: "You were petrified at once, with no countdown: by touching a cockatrice or its corpse with bare skin, falling while wielding the corpse, or Medusa's gaze. Only life saving helps."
    slashem: "You were petrified at once, with no countdown: by touching a cockatrice or its corpse with bare skin, falling while wielding the corpse, or Medusa's gaze. Only life saving or an amulet versus stone helps."
  source: trap.c instapetrify; mhitu.c gazemu

- text: You don't feel very well.
  games: core
  urgent: true
  means: You are turning into green slime, and die within 10 turns. Burn it off with fire (zap a wand of fire at yourself, read a scroll of fire unconfused, enter a fire trap), cast cure sickness, or pray (not in Gehennom). A unicorn horn does not help.
  source:
    3.4.3 3.6.7 slashem: eat.c cprefx; mhitu.c hitmu; timeout.c slime_dialogue
    5.0.0: eat.c cprefx; uhitm.c mhitm_ad_slim; timeout.c slime_dialogue

- text:
    - You are turning a little green.
    - You are turning a little {color}.
  games: core
  urgent: true
  means: You are turning into green slime, with 8 turns left. Burn it off with fire (zap a wand of fire at yourself, read a scroll of fire unconfused, enter a fire trap), cast cure sickness, or pray (not in Gehennom). A unicorn horn does not help.
  source: timeout.c slime_texts; timeout.c slime_dialogue

- text: Your limbs are getting oozy.
  games: core
  urgent: true
  means: You are turning into green slime, with 6 turns left. Burn it off with fire (zap a wand of fire at yourself, read a scroll of fire unconfused, enter a fire trap), cast cure sickness, or pray (not in Gehennom). Intrinsic speed is lost.
  source: timeout.c slime_texts; timeout.c slime_dialogue

- text: Your skin begins to peel away.
  games: core
  urgent: true
  means: You are turning into green slime, with 4 turns left. Burn it off with fire (zap a wand of fire at yourself, read a scroll of fire unconfused, enter a fire trap), cast cure sickness, or pray (not in Gehennom).
  source: timeout.c slime_texts; timeout.c slime_dialogue

- text:
    - You are turning into a green slime.
    - You are turning into {monster}.
  games: core
  urgent: true
  means: You are turning into green slime, with 2 turns left. Burn it off with fire (zap a wand of fire at yourself, read a scroll of fire unconfused, enter a fire trap), cast cure sickness, or pray (not in Gehennom).
  source: timeout.c slime_texts; timeout.c slime_dialogue

- text: You have become a green slime.
  games: core
  means: Sliming ran its course and killed you. Fire, cure sickness or prayer would have stopped it.
  source: timeout.c slime_texts; timeout.c slime_dialogue

- text: The slime that covers you is burned away!
  games: core
  means: "Fire cured your sliming: you are no longer turning into green slime."
  source: timeout.c burn_away_slime

- text: The slime disappears.
  games: core
  means: "Your god cured your sliming: you are no longer turning into green slime."
  source: pray.c fix_worst_trouble

- text: The slime disappears!
  games: core
  means: "The cure sickness spell cured your sliming: you are no longer turning into green slime."
  source: spell.c spelleffects

- text: The slime burns away!
  games: core
  means: Your fiery form burned off green slime, so you are not turning into slime.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; polyself.c polymon
    5.0.0: uhitm.c mhitm_ad_slim; polyself.c polymon

- text: Your body transforms, but there is still slime on you.
  games: core
  urgent: true
  means: Polymorph did not cure your sliming, but set its countdown back to 10 turns. Burn it off with fire (zap a wand of fire at yourself, read a scroll of fire unconfused, enter a fire trap), cast cure sickness, or pray (not in Gehennom).
  source: polyself.c newman

- text: It constricts your throat!
  games: core
  urgent: true
  means: You put on an amulet of strangulation, and have 5 turns before it kills you. Remove the amulet now. If it is cursed, pray (not in Gehennom), or uncurse it and then remove it.
  source: do_wear.c Amulet_on

- text:
    - You find it hard to breathe.
    - Your neck is becoming constricted.
  games: core
  urgent: true
  means: You are being strangled by an amulet of strangulation, with 4 turns left. Remove the amulet now. If it is cursed, pray (not in Gehennom), or uncurse it and then remove it.
  source: timeout.c choke_texts; timeout.c choke_texts2; timeout.c choke_dialogue

- text:
    - You're gasping for air.
    - Your blood is having trouble reaching your brain.
  games: core
  urgent: true
  means: You are being strangled by an amulet of strangulation, with 3 turns left. Remove the amulet now. If it is cursed, pray (not in Gehennom), or uncurse it and then remove it.
  source: timeout.c choke_texts; timeout.c choke_texts2; timeout.c choke_dialogue

- text:
    - You can no longer breathe.
    - The pressure on your neck increases.
  games: core
  urgent: true
  means: You are being strangled by an amulet of strangulation, with 2 turns left. Remove the amulet now. If it is cursed, pray (not in Gehennom), or uncurse it and then remove it.
  source: timeout.c choke_texts; timeout.c choke_texts2; timeout.c choke_dialogue

- text:
    - You're turning blue.
    - You're turning {color}.
    - Your consciousness is fading.
  games: core
  urgent: true
  means: You are being strangled, and this is your last turn. Remove the amulet of strangulation now, or pray (not in Gehennom) if it is cursed.
  source: timeout.c choke_texts; timeout.c choke_texts2; timeout.c choke_dialogue

- text: You suffocate.
  games: core
  means: Strangulation ran its course and killed you. Only life saving helps now.
  source: timeout.c choke_texts; timeout.c nh_timeout

- text: You can breathe more easily!
  games: core
  means: The amulet of strangulation is off, and you are no longer being strangled.
  source: do_wear.c Amulet_off

- text: Your neck is no longer constricted!
  games: 3.6.7 5.0.0
  means: The amulet of strangulation is off, and you are no longer being strangled.
  source: do_wear.c Amulet_off

- text: You can breathe again.
  games: core
  means: Your god stopped your strangling, and destroyed the amulet of strangulation if you wore one.
  source: pray.c fix_worst_trouble

- text: Your amulet vanishes!
  games: core
  means:
    3.4.3 slashem: Your amulet of strangulation was destroyed, by your god in answer to prayer.
    3.6.7 5.0.0: Your amulet of strangulation was destroyed, by your god in answer to prayer or after you survived its strangling.
  source: pray.c fix_worst_trouble; timeout.c nh_timeout

- text: If you can't breathe air, how can you consume solids?
  games: core
  urgent: true
  means: You cannot eat because you are being strangled, and die within 5 turns. Remove the amulet now. If it is cursed, pray (not in Gehennom), or uncurse it and then remove it.
  source: eat.c doeat

- text: You're having a hard time getting all of it down.
  games: core
  urgent: true
  means: "Stop eating: you have 1,500 nutrition or more. At 2,000 you choke, which kills 19 times in 20, if you began the meal Satiated. Eat nothing more until Satiated is gone."
  source: eat.c lesshungry

- text: Continue eating?
  games: 3.6.7 5.0.0
  urgent: true
  means: Answer no. You began this meal Satiated and have 1,500 nutrition or more; at 2,000 you choke, which kills 19 times in 20.
  source: eat.c lesshungry

- text: Stop eating?
  games: 3.4.3 slashem
  urgent: true
  means: Answer yes. You began this meal Satiated and have 1,500 nutrition or more; at 2,000 you choke, which kills 19 times in 20.
  source: eat.c lesshungry

- text: You're finally finished.
  games: core
  means: "You finished a meal at 1,500 nutrition or more. Eat nothing else while Satiated: at 2,000 you choke, usually to death."
  source: eat.c lesshungry

- text:
    - You choke over your food.
    - You choke over your {any}.
  games: core
  means: "You ate while Satiated, reached 2,000 nutrition and choked to death. There is no countdown: only life saving helps."
  source: eat.c choke; eat.c foodword

- text: You choke over it.
  games: vanilla
  means: "You ate while Satiated, reached 2,000 nutrition and choked to death. There is no countdown: only life saving helps."
  source: eat.c choke; eat.c foodword

- text: You stuff yourself and then vomit voluminously.
  games: core
  means:
    3.4.3 3.6.7 slashem: "You overate and survived choking: 1 time in 20, or always with magical breathing. You lose 1,000 nutrition or more and are helpless for 2 turns."
    5.0.0: "You overate and survived choking: 1 time in 20, or always with magical breathing or the hunger property. You lose 1,000 nutrition or more and are helpless for 2 turns."
  source: eat.c choke

- text: You feel like a glutton!
  games: core
  means: "You overate as a lawful Knight: -1 alignment record, on top of choking."
  source: eat.c choke

- text:
    - Ulch - that meat was tainted!
    - Ulch - that protoplasm was tainted!
    - Ulch - that fungoid vegetation was tainted!
  games: core
  urgent: true
  means:
    vanilla: "The corpse was too old: food poisoning kills you in 10 to 19 turns, unless you resist. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom). Vomiting cures it too."
    slashem: "The corpse was too old: food poisoning kills in 10 to 19 turns, unless you resist. Apply a non-cursed unicorn horn (30% at +0), eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, vomit, or pray (not in Gehennom)."
  source: eat.c eatcorpse; potion.c make_sick

- text: Ulch - that glob was tainted!
  games: 3.6.7
  urgent: true
  means: "The corpse was too old: food poisoning kills you in 10 to 19 turns, unless you resist. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom). Vomiting cures it too."
  source: eat.c eatcorpse; potion.c make_sick

- text: Ulch - that meat was tainted, you cannibal!
  games: 3.6.7 5.0.0
  urgent: true
  means: Food poisoning kills you in 10 to 19 turns, and cannibalism cost 2 to 5 Luck, so prayer may fail. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, or cast cure sickness.
  source: eat.c eatcorpse; eat.c maybe_cannibal

- text: Ulch - that meat was tainted, cannibal!
  games: slashem
  urgent: true
  means: Food poisoning kills you in 10 to 19 turns, and cannibalism cost 2 to 5 Luck, so prayer may fail. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, or cast cure sickness.
  source: eat.c eatcorpse; eat.c maybe_cannibal

- text: Ulch - that meat was tainted cannibal!
  games: 3.4.3
  urgent: true
  means: Food poisoning kills you in 10 to 19 turns, and cannibalism cost 2 to 5 Luck, so prayer may fail. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, or cast cure sickness.
  source: eat.c eatcorpse; eat.c maybe_cannibal

- text: (It must have died too long ago to be safe to eat.)
  games: 3.6.7 5.0.0
  urgent: true
  means: You have food poisoning from an old corpse, and die in 10 to 19 turns. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom).
  source: eat.c eatcorpse

- text: It doesn't seem at all sickening, though...
  games: core
  means: The corpse was tainted, but sickness resistance kept you from food poisoning.
  source: eat.c eatcorpse

- text: You feel deathly sick.
  games: core
  urgent: true
  means:
    vanilla: "You will die unless cured: in 10 to 19 turns from a tainted corpse (FoodPois), or in 20 or more from disease (Ill). Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom)."
    slashem: "You die unless cured: in 10 to 19 turns if FoodPois, in 20 or more if Ill. Apply a non-cursed unicorn horn (30% at +0), eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom)."
  source: potion.c make_sick; mhitu.c diseasemu; eat.c eatcorpse

- text:
    - You feel much worse.
    - You feel even worse.
  games: core
  urgent: true
  means:
    vanilla: "You were already deathly sick and were infected again, which shortens your time: a disease attack cuts it to a third. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom)."
    slashem: "You were infected again while deathly sick: a disease attack cuts your time to a third. Apply a non-cursed unicorn horn (30% at +0), eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom)."
  source: potion.c make_sick; mhitu.c diseasemu

- text: Your illness feels worse.
  games: 5.0.0
  urgent: true
  means: Illness or food poisoning kills you in 6 turns. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom).
  source: timeout.c sickness_texts; timeout.c sickness_dialogue

- text: Your sickness feels worse.
  games: 5.0.0
  urgent: true
  means: Food poisoning kills you in 6 turns. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom).
  source: timeout.c sickness_texts; timeout.c sickness_dialogue

- text: Your illness is severe.
  games: 5.0.0
  urgent: true
  means: Illness or food poisoning kills you in 4 turns. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom).
  source: timeout.c sickness_texts; timeout.c sickness_dialogue

- text: Your sickness is severe.
  games: 5.0.0
  urgent: true
  means: Food poisoning kills you in 4 turns. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom).
  source: timeout.c sickness_texts; timeout.c sickness_dialogue

- text:
    - You are at Death's door.
    - "You are at Death's door.  {any} inviting you in."
  games: 5.0.0
  urgent: true
  means: "Illness or food poisoning kills you in 2 turns. Use a sure cure: quaff non-cursed extra or full healing, eat a non-cursed eucalyptus leaf, or pray if it is safe (not in Gehennom). A unicorn horn or cure sickness may fail."
  source: timeout.c sickness_texts; timeout.c sickness_dialogue

- text: You feel somewhat better.
  games: core
  urgent: true
  means:
    vanilla: Only one of food poisoning and illness was cured. The other still kills, in double the time. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom).
    slashem: Only one of food poisoning and illness was cured. The other still kills, in double the time. Apply a non-cursed unicorn horn (30% at +0), eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray (not in Gehennom).
  source: potion.c make_sick

- text: "You feel cured.  What a relief!"
  games: 3.6.7 5.0.0
  means: Your food poisoning or illness is cured, and you are no longer dying of it.
  source: potion.c make_sick

- text: What a relief!
  games: 3.4.3 slashem
  means: Your food poisoning or illness is cured, and you are no longer dying of it.
  source: potion.c make_sick

- text:
    - You are no longer ill.
    - You no longer feel sick.
  games: core
  means: Your food poisoning or illness is cured, by the cure sickness spell or by a new form that resists sickness.
  source: spell.c spelleffects; polyself.c polymon

- text: You have recovered from your illness.
  games: 5.0.0
  means: You survived food poisoning by luck, with a chance of your Constitution in 100, and lost 1 Constitution. Disease from a monster never ends this way.
  source: timeout.c nh_timeout

- text: You die from your illness.
  games: core
  means: Food poisoning or disease ran its course and killed you. A unicorn horn, a eucalyptus leaf, extra healing or prayer would have cured it.
  source: timeout.c nh_timeout

- text: You feel a slight illness.
  games: core
  means: A disease attack hit you, but sickness resistance kept you from falling ill.
  source: mhitu.c diseasemu

- text: "{monster} reaches out, and you feel fever and chills."
  games: core
  urgent: true
  means:
    vanilla: Pestilence made you deathly ill unless you resist sickness, and each further hit cuts your time to a third. Apply a non-cursed unicorn horn, eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray.
    slashem: Pestilence made you deathly ill unless you resist sickness, and each further hit cuts your time to a third. Apply a non-cursed unicorn horn (30% at +0), eat a eucalyptus leaf, quaff non-cursed extra or full healing, cast cure sickness, or pray.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; mhitu.c diseasemu
    5.0.0: uhitm.c mhitm_ad_pest; mhitu.c diseasemu

- text: "{monster} reaches out, and your body shrivels."
  games: core
  urgent: true
  means: "Famine took 40 to 79 nutrition, on top of the damage. A few hits can leave you Weak or Fainting beside him: eat something quick, or get away."
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_famn

- text: You sink into the lava, but it only burns slightly!
  games: 3.4.3 3.6.7 slashem
  urgent: true
  means: You are stuck in lava. Fire resistance keeps you alive for about a dozen moves, then you sink and die. Keep moving toward land until you are free, teleport, or pray (not in Gehennom). Scrolls, potions and spellbooks may burn.
  source: trap.c lava_effects

- text: You sink into the {any}, but it only burns slightly!
  games: 5.0.0
  urgent: true
  means: You are stuck in lava. Fire resistance keeps you alive for about a dozen moves, then you sink and die. Keep moving toward land until you are free, teleport, or pray (not in Gehennom). Scrolls, potions and spellbooks may burn.
  source: trap.c lava_effects

- text: You sink deeper into the lava.
  games: core
  urgent: true
  means: You are stuck in lava, and die about a dozen moves after falling in, even with fire resistance. Keep moving toward land until you are free, teleport, or pray (not in Gehennom). Waiting makes it worse.
  source:
    3.4.3 slashem: allmain.c moveloop
    3.6.7 5.0.0: trap.c sink_into_lava

- text: You sink below the surface and die.
  games: core
  means: You stayed stuck in lava too long. Fire resistance does not prevent this.
  source:
    3.4.3 slashem: allmain.c moveloop
    3.6.7 5.0.0: trap.c sink_into_lava

- text: You fall into the lava!
  games: 3.4.3 3.6.7 slashem
  means: Lava kills at once without fire resistance, and burns up your flammable items. Only life saving helps.
  source: trap.c lava_effects

- text: You fall into the molten lava!
  games: 5.0.0
  means: Lava kills at once without fire resistance, and burns up your flammable items. Only life saving helps.
  source: trap.c lava_effects

- text: You burn to a crisp...
  games: core
  means: Lava kills at once without fire resistance, and burns up your flammable items. Only life saving helps.
  source: trap.c lava_effects

- text: The lava here burns you!
  games: core
  urgent: true
  means: "You are walking on lava with water walking but no fire resistance: 6d6 damage each time. Get off now. If your boots burn away, you fall in and die."
  source: trap.c lava_effects

- text: You fall into the water!
  games: 3.4.3 3.6.7 slashem
  urgent: true
  means: You fell into deep water, which can blank scrolls and books, dilute potions and rust iron. You crawl out if you can move, land is adjacent and you can shed enough weight. Otherwise you drown, unless you teleport or need no air.
  source:
    3.4.3 slashem: trap.c drown
    3.6.7: trap.c drown; mkmaze.c waterbody_name

- text:
    - You fall into the pool of water!
    - You fall into the moat!
    - You fall into the water!
  games: 5.0.0
  urgent: true
  means: You fell into deep water, which can blank scrolls and books, dilute potions and rust iron. You crawl out if you can move, land is adjacent and you can shed enough weight. Otherwise you drown, unless you teleport or need no air.
  source: trap.c drown; pager.c waterbody_name

- text:
    - You sink like a rock.
    - You sink like the Titanic.
  games: core
  urgent: true
  means: You fell into deep water, which can blank scrolls and books, dilute potions and rust iron. You crawl out if you can move, land is adjacent and you can shed enough weight. Otherwise you drown, unless you teleport or need no air.
  source:
    3.4.3 slashem: trap.c drown
    3.6.7: trap.c drown; mkmaze.c waterbody_name
    5.0.0: trap.c drown; pager.c waterbody_name

- text: You try to crawl out of the water.
  games: core
  means: You fell into water next to land. You get out if you can drop enough to be no worse than Burdened (unburdened if punished); otherwise you drown.
  source: trap.c drown

- text: You dump some of your gear to lose weight...
  games: core
  means: To climb out of the water you dropped random items, which now lie at the bottom. Check your inventory.
  source: trap.c drown; trap.c emergency_disrobe

- text: "Pheew!  That was close."
  games: core
  means: You crawled out of the water and did not drown. Check your inventory for blanked scrolls and books, diluted potions, rust and dropped items.
  source: trap.c drown

- text: But in vain.
  games: core
  means: You could not shed enough weight to climb out of the water, so you drown.
  source: trap.c drown

- text: You drown.
  games: core
  means: "You fell into deep water and could not crawl out: no free land was adjacent, you could not move, or you carried too much. Only life saving helps."
  source: trap.c drown

- text:
    - But you aren't drowning.
    - You touch bottom.
    - Your keel hits the bottom.
  games: core
  means: "You are underwater but need no air, so you are safe from drowning. Your items still get wet: scrolls and books blank, potions dilute, iron rusts."
  source: trap.c drown

- text: You attempt a teleport spell.
  games: core
  means: You fell into water, and your teleportitis tries to get you out before you drown.
  source: trap.c drown

- text: The attempted teleport spell fails.
  games: core
  means: You fell into water on a no-teleport level, so you must crawl out or drown.
  source: trap.c drown

- text: "{monster} swings itself around you!"
  games: core
  urgent: true
  means:
    3.4.3 slashem: It holds you. If it is in water (an eel or kraken), its next wrap hit drowns you, as soon as next turn. Teleport it or yourself, kill it, scare it with Elbereth, or put on magical breathing. Levitation does not help. On land it only crushes.
    3.6.7: It holds you. From water (an eel or kraken), its next wrap hit drowns you, as soon as next turn. Teleport it or yourself, kill it, put on magical breathing, or scare it with Elbereth (not in Gehennom or the Planes). Levitation does not help.
    5.0.0: It holds you. From water (an eel or kraken), its next wrap hit drowns you, as soon as next turn. Teleport it or yourself, kill it, put on magical breathing, or use Elbereth (not on a kraken, nor in Gehennom or the Planes). Levitation does not help.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_wrap

- text: "{monster} coils itself around you!"
  games: 5.0.0
  urgent: true
  means: "A snake or naga holds you. If it is in water, its next wrap hit drowns you: teleport it or yourself, kill it, or put on magical breathing. On land it only crushes."
  source: uhitm.c mhitm_ad_wrap

- text: "{monster} drowns you..."
  games: core
  means: It held you from the water and pulled you under, which kills at once. Magical breathing, or an oilskin or greased cloak to stop the grab, prevents it.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_wrap

- text: "{monster} brushes against your leg."
  games: core
  means: It tried to wrap itself around you and failed; 1 such hit in 10 takes hold. From water (an eel or kraken), a hold lets it drown you with the next, so step away from the water.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_wrap

- text: "{monster} brushes against you."
  games: 5.0.0
  means: It tried to wrap itself around you and failed; 1 such hit in 10 takes hold. From water (an eel or kraken), a hold lets it drown you with the next, so step away from the water.
  source: uhitm.c mhitm_ad_wrap

- text: "{monster} digests you!"
  games: core
  urgent: true
  means: You are swallowed and being digested, which kills when its timer runs out, whatever your HP. Kill it (every attack hits), zap a wand of digging or opening, teleport, or put on slow digestion.
  source: mhitu.c gulpmu

- text: "{monster} thoroughly digests you!"
  games: core
  urgent: true
  means: You are being digested, and die on its second attack from now, whatever your HP. Zap a wand of digging or opening, teleport, put on slow digestion, or kill it.
  source: mhitu.c gulpmu

- text: "{monster} utterly digests you!"
  games: core
  urgent: true
  means: You are being digested, and its next attack kills you, whatever your HP. Zap a wand of digging or opening, teleport, put on slow digestion, or kill it now.
  source: mhitu.c gulpmu

- text: "{monster} totally digests you!"
  games: core
  means: You stayed swallowed too long and were digested, which kills whatever your HP.
  source: mhitu.c gulpmu

- text: "{monster} swallows you whole!"
  games: 5.0.0
  urgent: true
  means: It will digest you, which kills within a few turns whatever your HP; good AC and Constitution buy time. Kill it (every attack hits), zap a wand of digging or opening, teleport, or put on slow digestion.
  source: mhitu.c gulpmu

- text: "{monster} engulfs you!"
  games: core
  means:
    3.4.3 3.6.7 slashem: You are inside it, and all your attacks hit. Kill it, or zap a wand of opening. A purple worm, trapper or lurker above digests you, which kills in time; a wand of digging frees you. Vortices and air elementals hurt you each turn, then expel you.
    5.0.0: You are inside it, and all your attacks hit. Kill it, or zap a wand of opening. Vortices and air elementals hurt you each turn, then expel you.
  source: mhitu.c gulpmu

- text:
    - "{monster} folds itself around you!"
    - You are being squashed!
  games: 5.0.0
  means: A trapper or lurker above has engulfed you, and crushes you each turn until it lets go. It does not digest you. All your attacks hit it.
  source: mhitu.c gulpmu

- text: You get released!
  games: core
  means: The monster that held you let go, usually because it was scared. Step away before it grabs you again.
  source:
    3.4.3 slashem: monmove.c monflee
    3.6.7 5.0.0: monmove.c monflee; monmove.c release_hero

- text: You pull yourself to the edge of the lava.
  games: core
  means: You are no longer stuck in the lava. Step onto land now.
  source:
    3.4.3 slashem: hack.c domove
    3.6.7 5.0.0: hack.c trapmove

- text: Your brain is eaten!
  games: core
  urgent: true
  means:
    3.4.3 3.6.7 slashem: A mind flayer drained 1 or 2 Intelligence, and you forget maps and item names. A bite at Intelligence 3 kills, even through life saving. Get away or kill it at range. A helmet blocks 7 bites in 8, and grease on it helps.
    5.0.0: A mind flayer drained 1 or 2 Intelligence, and you may forget spells and skills. A bite at Intelligence 3 kills, even through life saving. Get away or kill it at range. A helmet blocks 7 bites in 8, and grease on it helps.
  source:
    3.4.3 slashem: mhitu.c hitmu
    3.6.7: eat.c eat_brains; mhitu.c hitmu
    5.0.0: eat.c eat_brains; uhitm.c mhitm_ad_drin

- text:
    - Your last thought fades away.
    - Unfortunately your brain is still gone.
  games: core
  means: A mind flayer ate your brain while your Intelligence was 3, which kills. Life saving does not help.
  source:
    3.4.3 slashem: mhitu.c hitmu
    3.6.7 5.0.0: eat.c eat_brains

- text:
    - You hear the howling of the CwnAnnwn...
    - Wizard, your life force is running out.
    - Valkyrie, your life force is running out.
    - Elf, your life force is running out.
  games: core
  urgent: true
  means:
    3.4.3 slashem: "Low HP warning: you are under a tenth of your maximum hit points. Heal, escape, or pray if it is safe, as this is major trouble. It shows at most once in 50 turns."
    3.6.7 5.0.0: "Low HP warning: you are under a tenth of your maximum hit points. Heal, escape, or pray if it is safe: this is major trouble, unless your maximum is far above 15 per experience level. It shows at most once in 50 turns."
  source: hack.c maybe_wail; hack.c losehp; role.c

- text:
    - Wizard, all your powers will be lost...
    - Valkyrie, all your powers will be lost...
    - Elf, all your powers will be lost...
  games: core
  urgent: true
  means: "Low HP warning: you are under a tenth of your maximum hit points. No power is lost; it only means you have four or more intrinsics. Heal, escape, or pray if it is safe."
  source: hack.c maybe_wail; hack.c losehp; role.c

- text:
    - You hear the wailing of the Banshee...
    - Wizard is about to die.
    - Valkyrie is about to die.
    - Elf is about to die.
  games: core
  urgent: true
  means: You have exactly 1 hit point left, and any damage kills you. Pray if it is safe, as low HP is major trouble, or heal or escape now.
  source: hack.c maybe_wail; hack.c losehp; role.c

- text: You faint from lack of food.
  games: core
  urgent: true
  means:
    3.4.3 slashem: "You are Fainting from hunger: helpless for 10 turns or more at a time, and you starve below -200 nutrition less 20 per point of Constitution. Eat now, or pray if it is safe: this is major trouble."
    3.6.7 5.0.0: "You are Fainting from hunger: helpless for 10 turns or more at a time, and you starve below -100 nutrition less 10 per point of Constitution. Eat now, or pray if it is safe: this is major trouble."
  source: eat.c newuhs

- text:
    - You are beginning to feel weak.
    - You feel weak.
    - Wizard needs food, badly!
    - Valkyrie needs food, badly!
    - Elf needs food, badly!
    - The munchies are interfering with your motor capabilities.
  games: core
  urgent: true
  means: "You are Weak from hunger, with 50 nutrition or less: -1 Strength, and you start fainting within about 50 turns. Eat now, or pray if it is safe: this is major trouble."
  source: eat.c newuhs; role.c

- text: You die from starvation.
  games: core
  means:
    3.4.3 slashem: Your nutrition fell below -200 less 20 per point of Constitution, and you starved. Prayer fixes hunger once you are Weak.
    3.6.7 5.0.0: Your nutrition fell below -100 less 10 per point of Constitution, and you starved. Prayer fixes hunger once you are Weak.
  source: eat.c newuhs

- text: You regain consciousness.
  games: core
  means: "You woke from a faint. If you are still Fainting from hunger, you will faint again soon and then starve. Eat now, or pray if it is safe: this is major trouble."
  source: eat.c newuhs

- text: You float slightly lower.
  games: 3.6.7 5.0.0
  means: Your timed levitation ends in 4 turns. Get away from water, lava and traps.
  source: timeout.c levi_texts; timeout.c levitation_dialogue

- text: You wobble unsteadily in the air.
  games: 3.6.7 5.0.0
  urgent: true
  means: Your timed levitation ends in 2 turns. Stay off water and lava.
  source: timeout.c levi_texts; timeout.c levitation_dialogue

- text: You wobble unsteadily over the {surface}.
  games: 3.6.7 5.0.0
  urgent: true
  means: Your levitation ends in 2 turns, and you are over water or lava. Reach solid ground or renew the levitation now, or you fall in.
  source: timeout.c levi_texts; timeout.c levitation_dialogue

- text:
    - You start to feel bloated.
    - You are feeling rather flabby.
  games: 3.6.7 5.0.0
  means: "The phasing that your god gave you to escape a tight spot is ending: in 4 turns at \"bloated\", in 2 at \"flabby\". Walk out to open ground now."
  source: timeout.c phaze_texts; timeout.c phaze_dialogue

- text: You feel hemmed in again.
  games: 3.6.7 5.0.0
  means: Your temporary phasing ended while you were still walled in. Dig or teleport out.
  source: timeout.c nh_timeout

- text: You're back to your normal self again.
  games: 3.6.7 5.0.0
  means: Your temporary phasing ended, so you can no longer walk through walls.
  source: timeout.c nh_timeout

- text:
    - You seem to have some trouble breathing.
    - The air here seems foul.
  games: 5.0.0
  means: Your temporary magical breathing ends within 4 turns, and you are standing in poison gas. Leave the cloud.
  source: timeout.c region_texts; timeout.c region_dialogue
