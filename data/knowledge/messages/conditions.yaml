- text: You are feeling mildly nauseated.
  games: core
  means:
    3.4.3 slashem: You will vomit in about 12 turns, from tripe, a rotten egg or a rotten tin, and will be confused and stunned first. It is not deadly. A unicorn horn or eucalyptus leaf cures it.
    3.6.7 5.0.0: You will vomit in about 14 turns, from tripe, a rotten egg or a rotten tin, and will be confused and stunned first. It is not deadly. A unicorn horn or eucalyptus leaf cures it.
  source: timeout.c vomiting_texts; timeout.c vomiting_dialogue

- text:
    - You feel slightly confused.
    - You can't seem to think straight.
    - You feel incredibly sick.
  games: core
  means: "Nausea from tripe, a rotten egg or a rotten tin is growing: you get confused and stunned, then vomit. It is not deadly and not food poisoning. A unicorn horn or eucalyptus leaf cures it."
  source: timeout.c vomiting_texts; timeout.c vomiting_dialogue

- text:
    - You can't think straight.
    - You feel slightly more confused.
  games: 5.0.0
  means: "Nausea from tripe, a rotten egg or a rotten tin is growing: you get confused and stunned, then vomit. It is not deadly and not food poisoning. A unicorn horn or eucalyptus leaf cures it."
  source: timeout.c vomiting_texts; timeout.c vomiting_dialogue

- text:
    - You are about to vomit.
    - You are about to hurl!
  games: 3.6.7 5.0.0
  means:
    3.6.7: You vomit in 2 turns, which costs 20 nutrition and leaves you helpless for 2 turns. It cures food poisoning.
    5.0.0: You vomit in 2 turns, which costs 20 nutrition and leaves you helpless for 2 turns. It cures food poisoning. Step off any altar first.
  source: timeout.c vomiting_texts; timeout.c vomiting_dialogue

- text: You suddenly vomit!
  games: 3.4.3 slashem
  means: "Your nausea ended in vomiting: you lose 20 nutrition and are helpless for 2 turns. It cures food poisoning, but not illness."
  source: timeout.c vomiting_texts; timeout.c vomiting_dialogue; eat.c vomit

- text:
    - You vomit!
    - You hurl chunks!
  games: 3.6.7 5.0.0
  means: "Your nausea ended in vomiting: you lose 20 nutrition and are helpless for 2 turns. It cures food poisoning, but not illness."
  source: timeout.c vomiting_texts; timeout.c vomiting_dialogue; eat.c vomit

- text: Your stomach heaves convulsively!
  games: 3.6.7 5.0.0
  means: "You tried to vomit on an empty stomach: you are Fainting from hunger. Food poisoning is still cured. Eat or pray."
  source: eat.c vomit

- text: You feel much less nauseated now.
  games: core
  means: Your nausea is cured, and you will not vomit.
  source: potion.c make_vomiting

- text:
    - You feel less confused now.
    - You feel less trippy now.
  games: core
  means: Your confusion has ended completely. Moving, reading and casting work normally again.
  source: potion.c make_confused

- text:
    - You feel a bit steadier now.
    - You feel less wobbly now.
  games: core
  means: You are no longer stunned.
  source: potion.c make_stunned

- text:
    - You stagger...
    - You wobble in the saddle.
  games: core
  means: "You are stunned: your moves and attacks go in random directions, so stay still near water, lava or peaceful monsters. It wears off. A non-cursed unicorn horn cures it."
  source: potion.c make_stunned

- text:
    - You can see again.
    - "Far out!  Everything is all cosmic again!"
  games: core
  means: Your blindness has ended. The "cosmic" form means that you are still hallucinating.
  source: potion.c make_blinded

- text:
    - A cloud of darkness falls upon you.
    - "Oh, bummer!  Everything is dark!  Help!"
  games: core
  means: You went blind for a time, often from a potion of blindness. A unicorn horn, a carrot, extra or full healing, or non-cursed healing cures it.
  source: potion.c make_blinded

- text: Your eyes momentarily twitch.
  games: core
  means: Something blinded you while you wear a blindfold or towel, so you will still be blind when you take it off, until it wears off.
  source: potion.c make_blinded

- text: Your eyes momentarily itch.
  games: core
  means: Timed blindness ended while you wear a blindfold or towel, or resisted hallucination ended while you are blind. It is harmless.
  source: potion.c make_blinded; potion.c make_hallucinated

- text:
    - Your vision seems to dim for a moment but is normal now.
    - Your vision seems to dim for a moment but is happier now.
  games: core
  means: Something blinded you, but the Eyes of the Overworld let you see. You would be blind without them until it wears off.
  source: potion.c make_blinded

- text:
    - Your vision seems to brighten for a moment but is normal now.
    - Your vision seems to brighten for a moment but is sadder now.
  games: core
  means: Blindness that the Eyes of the Overworld were overriding has ended.
  source: potion.c make_blinded

- text: Your vision seems to flatten for a moment but is normal now.
  games: core
  means: Hallucination that you were resisting, as with Grayswandir wielded, has run out.
  source: potion.c make_hallucinated

- text: Your vision quickly clears.
  games: core
  means: Something would have blinded you, but you can still see, thanks to the Eyes of the Overworld.
  source:
    3.4.3 3.6.7 slashem: decl.c; mhitu.c hitmu
    5.0.0: decl.c; uhitm.c mhitm_ad_blnd

- text:
    - Everything looks SO boring now.
    - Everything feels SO boring now.
  games: core
  means: "Your hallucination has ended: monsters, items and messages are true again."
  source: potion.c make_hallucinated

- text: You can hear again.
  games: 3.6.7 5.0.0
  means: Your deafness has ended.
  source: potion.c make_deaf

- text: You are unable to hear anything.
  games: 3.6.7 5.0.0
  means: You are deaf for a time, and miss sounds and speech. It wears off. A non-cursed unicorn horn cures it.
  source: potion.c make_deaf

- text: You feel yourself slow down.
  games: 5.0.0
  means: Your very fast speed is over, as a potion of speed or haste self ran out or you took off what gave it, and you have no intrinsic speed. This is not stoning.
  source: timeout.c nh_timeout

- text: You feel yourself slowing down.
  games: 3.4.3 3.6.7 slashem
  means: Your very fast speed is over, as a potion of speed or haste self ran out, and you have no intrinsic speed. This is not stoning.
  source: timeout.c nh_timeout

- text: You feel yourself slow down a bit.
  games: 5.0.0
  means: Your very fast speed is over, as a potion of speed or haste self ran out or you took off what gave it. You still have intrinsic speed. This is not stoning.
  source: timeout.c nh_timeout

- text: You feel yourself slowing down a bit.
  games: 3.4.3 3.6.7 slashem
  means: Your very fast speed is over, as a potion of speed or haste self ran out. You still have intrinsic speed. This is not stoning.
  source: timeout.c nh_timeout

- text:
    - You feel yourself slow down.
    - You feel yourself slow down a bit.
  games: 3.4.3 3.6.7 slashem
  means: You took off speed boots, and are no longer very fast. "A bit" means that you still have intrinsic speed. This is not stoning.
  source: do_wear.c Boots_off

- text:
    - You are no longer invisible.
    - You can no longer see through yourself.
  games: core
  means: Your temporary invisibility ran out, and monsters can see you again.
  source: timeout.c nh_timeout

- text: You yawn.
  games: 5.0.0
  means: "If nothing just hit you, you wear an amulet of restful sleep and fall asleep in 3 turns, for up to 20: take it off. After a potion of sleeping or its vapor, it means that you resisted the sleep."
  source: timeout.c sleep_dialogue; timeout.c nh_timeout

- text: You fall asleep.
  games: core
  means: You sleep for 1 to 20 turns, most likely from an amulet of restful sleep, and it recurs within every 100 turns. Take the amulet off, or get sleep resistance.
  source: timeout.c nh_timeout

- text: You wake up.
  games: core
  means: Your sleep has ended, and you can act again.
  source: timeout.c fall_asleep

- text: You can move again.
  games: core
  means: You were paralyzed or otherwise helpless, and that has ended. Check your HP and what came near meanwhile.
  source: decl.c; hack.c unmul

- text: You are conscious again.
  games: core
  means: You woke after rotten food knocked you out. It is not food poisoning.
  source: eat.c rottenfood

- text: You no longer feel safe from acid.
  games: 5.0.0
  means: The temporary acid resistance that you got from a corpse has run out.
  source: timeout.c nh_timeout

- text: You no longer feel secure from petrification.
  games: 5.0.0
  means: The temporary stoning resistance that you got from a corpse has run out. Do not touch a cockatrice corpse without gloves.
  source: timeout.c nh_timeout

- text: The golden haze around you becomes less dense.
  games: core
  means: Your protection spell lost 1 point of AC, and some is left.
  source: timeout.c nh_timeout

- text: The golden haze around you disappears.
  games: core
  means: Your protection spell has run out, and its AC bonus is gone.
  source: timeout.c nh_timeout

- text: You feel a little warmer.
  games: slashem
  means: Your temporary fire resistance ran out.
  source: timeout.c nh_timeout

- text: You feel a little cooler.
  games: slashem
  means: Your temporary cold resistance ran out.
  source: timeout.c nh_timeout

- text: You feel a little sleepy.
  games: slashem
  means: Your temporary sleep resistance ran out.
  source: timeout.c nh_timeout

- text: You feel a little static cling.
  games: slashem
  means: Your temporary shock resistance ran out.
  source: timeout.c nh_timeout

- text: You feel a little less healthy.
  games: slashem
  means: Your temporary poison resistance ran out.
  source: timeout.c nh_timeout

- text: You feel a little less firm.
  games: slashem
  means: Your temporary disintegration resistance ran out.
  source: timeout.c nh_timeout

- text: You feel a little less jumpy.
  games: slashem
  means: Your temporary teleportitis ran out.
  source: timeout.c nh_timeout

- text: You feel a little less in control of yourself.
  games: slashem
  means: Your temporary teleport control ran out.
  source: timeout.c nh_timeout

- text: You feel a little less mentally acute.
  games: slashem
  means: Your temporary telepathy ran out.
  source: timeout.c nh_timeout

- text: You feel a little stiffer.
  games: slashem
  means: Your temporary free action ran out. This is not stoning.
  source: timeout.c nh_timeout

- text: You feel a little more solid.
  games: slashem
  means: Your temporary phasing ran out, so you can no longer walk through walls.
  source: timeout.c nh_timeout

- text: You are no longer invulnerable.
  games: slashem
  means: Your temporary invulnerability ran out, and you take damage again.
  source: timeout.c nh_timeout

- text:
    - You trip over your own feet.
    - You trip over your own elbow.
    - You slip and nearly fall.
    - You slip on a banana peel.
    - You flounder.
    - You stumble.
    - You trip over {item}.
    - "Egads!  {item} bite your foot!"
    - "Egads!  {item} bites your foot!"
  games: core
  means: You are fumbling, and lose 2 turns. The usual cause is worn fumble boots or gauntlets of fumbling, which are often cursed; ice does it too. It recurs within every 20 turns until you take them off.
  source: timeout.c slip_or_trip; timeout.c nh_timeout

- text:
    - You slip on the ice.
    - You slide on the ice.
  games: core
  means: Ice makes you fumble, which costs 2 turns. Levitation, flying or snow boots prevent it.
  source: timeout.c slip_or_trip

- text:
    - Your feet slip out of the stirrups.
    - You let go of the reins.
    - You bang into the saddle-horn.
    - You slide to one side of the saddle.
  games: core
  means: You fumbled while riding, and fall off your steed. Look for worn fumble boots or gauntlets of fumbling.
  source: timeout.c slip_or_trip

- text: You make a lot of noise!
  games: core
  means: You fumbled while carrying a heavy load, which woke the monsters nearby.
  source: timeout.c nh_timeout

- text:
    - Your leg feels better.
    - Your legs feel better.
  games: 3.6.7 5.0.0
  means: "Your wounded legs have healed: the lost point of Dexterity and your carrying capacity are back, and you can kick and jump again."
  source: do.c heal_legs

- text:
    - Your leg feels somewhat better.
    - Your legs feel somewhat better.
  games: 3.4.3 slashem
  means: "Your wounded legs have healed: the lost point of Dexterity and your carrying capacity are back, and you can kick and jump again."
  source: do.c heal_legs

- text:
    - Your left leg is in no shape for kicking.
    - Your left leg is in no shape for jumping.
    - Your right leg is in no shape for kicking.
    - Your right leg is in no shape for jumping.
    - Your legs are in no shape for kicking.
    - Your legs are in no shape for jumping.
  games: core
  means: You have wounded legs, from a bad kick, a xan, a land mine or the like. They heal with time, or at once with non-cursed royal jelly or a non-cursed potion of speed.
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick; apply.c jump
    5.0.0: do.c legs_in_no_shape; dokick.c dokick; apply.c jump

- text:
    - Your ring slips off your finger.
    - Your rings slip off your {body}.
  games: core
  means: Your fingers are slippery, from greasy food, grease or oil, and your rings fell to the floor. Apply a non-cursed towel or wait it out, then pick them up.
  source: do_wear.c glibr

- text:
    - Your {item} slips from your hand.
    - Your {item} slips from your hands.
    - Your {item} slips from your left hand.
    - Your {item} slips from your right hand.
    - Your {item} also slips from your hand.
    - Your {item} also slips from your hands.
    - Your {item} also slips from your left hand.
    - Your {item} also slips from your right hand.
  games: 3.6.7 5.0.0
  means: Your fingers are slippery, from greasy food, grease or oil, and your weapon fell to the floor. Apply a non-cursed towel or wait it out, then pick it up and wield it.
  source: do_wear.c glibr

- text:
    - Your {item} slips from your hands.
    - Your {item} also slips from your hands.
  games: 3.4.3 slashem
  means: Your fingers are slippery, from greasy food, grease or oil, and your weapon fell to the floor. Apply a non-cursed towel or wait it out, then pick it up and wield it.
  source: do_wear.c glibr

- text:
    - You are beginning to feel hungry.
    - You feel hungry.
    - You are getting the munchies.
  games: core
  means: You are Hungry, with 150 nutrition or less. There is no penalty yet, but you become Weak in about 100 turns. Eat soon.
  source: eat.c newuhs

- text:
    - You only feel hungry now.
    - You now have a lesser case of the munchies.
  games: core
  means: You ate enough to stop being Weak or Fainting, but are still Hungry, with 51 to 150 nutrition. Eat more.
  source: eat.c newuhs

- text: You feel weak now.
  games: 3.4.3 3.6.7 slashem
  means: You ate enough to stop Fainting, but are still Weak from hunger, with 50 nutrition or less. Eat more now, or pray if it is safe.
  source: eat.c newuhs

- text: You are still weak.
  games: 5.0.0
  means: You ate enough to stop Fainting, but are still Weak from hunger, with 50 nutrition or less. Eat more now, or pray if it is safe.
  source: eat.c newuhs

- text: You still have the munchies.
  games: core
  means: You ate enough to stop Fainting, but are still Weak from hunger, with 50 nutrition or less. Eat more now, or pray if it is safe.
  source: eat.c newuhs

- text:
    - Your movements are slowed slightly because of your load.
    - Your movements are only slowed slightly by your load.
  games: core
  means: "You are Burdened: you move at three quarters of your speed, and fall when you take stairs down. Drop or bag something. If you picked nothing up, you lost Strength, hurt a leg or changed form."
  source: pickup.c encumber_msg

- text:
    - "You rebalance your load.  Movement is difficult."
    - "You rebalance your load.  Movement is still difficult."
  games: core
  means: "You are Stressed: you move at half speed, hit less often and get hungry faster. Drop something before you fight."
  source: pickup.c encumber_msg

- text:
    - "You stagger under your heavy load.  Movement is very hard."
    - "You stagger under your load.  Movement is still very hard."
  games: core
  means: "You are Strained: you move at a quarter of your speed, and lose HP as you walk or fight. Drop something."
  source: pickup.c encumber_msg

- text: You can barely move a handspan with this load!
  games: core
  means: "You are Overtaxed: you move at an eighth of your speed, lose HP as you walk, and cannot fight, eat or do most things. Drop something."
  source: pickup.c encumber_msg

- text:
    - You can't even move a handspan with this load!
    - You collapse under your load.
  games: core
  means: You are Overloaded, at three times your carrying capacity or more, and cannot move at all. Drop something.
  source:
    3.4.3 slashem: pickup.c encumber_msg; hack.c domove
    3.6.7: pickup.c encumber_msg; hack.c domove_core
    5.0.0: pickup.c encumber_msg; hack.c carrying_too_much

- text: Your movements are now unencumbered.
  games: core
  means: You are no longer Burdened, and move at full speed.
  source: pickup.c encumber_msg

- text: You can't do that while carrying so much stuff.
  games: core
  means: You are Overtaxed or Overloaded, which prevents most actions. Drop something first.
  source: hack.c check_capacity

- text: You don't have enough stamina to move.
  games: core
  means: You are Stressed or worse, hurt, and under 10 HP (5 if polymorphed), so you cannot move. Drop things until you are Burdened at most, or heal.
  source:
    3.4.3 slashem: hack.c domove
    3.6.7: hack.c domove_core
    5.0.0: hack.c carrying_too_much

- text: You pass out from exertion!
  games: core
  means: Moving or fighting while Strained or worse wore you down to 1 HP, and you are out for 10 turns. Drop weight when you wake.
  source:
    3.4.3 slashem: hack.c domove
    3.6.7: hack.c overexertion
    5.0.0: hack.c overexert_hp

- text:
    - Goodbye level {number}.
    - Fare thee well level {number}.
    - Sayonara level {number}.
    - Aloha level {number}.
    - Farvel level {number}.
  games: core
  means: You lost an experience level, with its HP and energy, most often to a vampire's or wraith's level drain. A drain at level 1 kills. Drain resistance prevents it; experience or gain level wins it back.
  source: exper.c losexp; role.c Goodbye

- text: Welcome to experience level {number}.
  games: core
  means: You gained an experience level, with more maximum HP and energy and a skill slot. Stronger monsters can now be generated.
  source: exper.c pluslvl

- text: Welcome back to experience level {number}.
  games: 3.6.7 5.0.0
  means: You regained an experience level that you had lost.
  source: exper.c pluslvl

- text: You feel more experienced.
  games: core
  means: You gained an experience level outright, as from a potion of gain level, a wraith corpse or a foocubus.
  source: exper.c pluslvl

- text: You feel feverish.
  games: core
  urgent: true
  means: "A werecreature's bite gave you lycanthropy: now and then you will turn into its animal, shedding or breaking armor. Eat wolfsbane, quaff holy water, or pray if it is safe (major trouble). A unicorn horn does not help."
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; were.c you_unwere
    5.0.0: uhitm.c mhitm_ad_were; were.c you_unwere

- text: You feel purified.
  games: core
  means: Your lycanthropy is cured, by wolfsbane, holy water or prayer.
  source: were.c you_unwere

- text: Your affinity to {any} disappears!
  games: core
  means: Holy water cured your lycanthropy, though it burned you.
  source:
    3.4.3 3.6.7 slashem: potion.c peffects
    5.0.0: potion.c peffect_water

- text: Do you want to change into {monster}?
  games: core
  means: Your lycanthropy is about to change you, and polymorph control lets you refuse. Changing sheds or breaks your armor.
  source: were.c you_were

- text: Remain in beast form?
  games: core
  means: Your time in were form is up, and polymorph control lets you stay in it. Answer no to return to your own form.
  source: were.c you_unwere

- text:
    - You hear a wolf howling at the moon.
    - You hear a jackal howling at the moon.
  games: core
  means: A werecreature on this level, out of your sight, changed into animal form. Its bite can give you lycanthropy.
  source: were.c were_change

- text:
    - You hear a panther howling at the moon.
    - You hear a tiger howling at the moon.
  games: slashem
  means: A werecreature on this level, out of your sight, changed into animal form. Its bite can give you lycanthropy.
  source: were.c were_change

- text: You turn into {monster}!
  games: core
  means: You polymorphed, by a trap, wand, potion, ring, corpse or lycanthropy. You change back when it times out or the form's HP run out (which kills with unchanging). Check the floor for armor and weapons that fell off.
  source: polyself.c polymon

- text:
    - You return to human form!
    - You return to elven form!
    - You return to dwarven form!
    - You return to gnomish form!
    - You return to orcish form!
  games: core
  means:
    vanilla: "Your polymorph ended: it timed out, or the form ran out of HP. Pick up and put on any armor and weapon that fell off."
    slashem: "Your polymorph ended: it timed out, or the form ran out of HP. Pick up and put on any armor and weapon that fell off. It may have halved your HP."
  source: polyself.c rehumanize; role.c

- text:
    - You feel like a new man!
    - You feel like a new woman!
    - You feel like a new elf!
    - You feel like a new dwarf!
    - You feel like a new gnome!
    - You feel like a new orc!
  games: core
  means: "A polymorph remade you as your own race, as 1 in 5 do: your level moved by up to 2 either way, and your attributes, HP and energy were shuffled. Your sex may have changed. Sickness and stoning are cured."
  source: polyself.c newman; role.c

- text: Your new form doesn't seem healthy enough to survive.
  games: core
  means: A polymorph remade you as your own race with a level or HP below 1, which kills. It is mainly a risk at experience level 1 or 2.
  source: polyself.c newman

- text: You fail to transform!
  games: 3.6.7 5.0.0
  means: Unchanging, usually from an amulet, stopped a polymorph.
  source: polyself.c polyself

- text: You shudder for a moment.
  games: core
  means: A polymorph failed with system shock, for 1 to 30 damage; high Constitution makes that rarer, and polymorph control prevents it. It also shows, harmlessly, when a level teleport goes nowhere or a leashed pet stops a teleport.
  source: polyself.c polyself; teleport.c level_tele; decl.c

- text: You merge with your scaly armor.
  games: core
  means:
    3.4.3 slashem: You polymorphed while wearing dragon armor, and became that dragon. The armor comes back when you change back.
    3.6.7 5.0.0: You polymorphed while wearing dragon armor, and became that dragon. The armor comes back when you change back, but scale mail comes back as plain scales.
  source:
    vanilla: polyself.c polyself
    slashem: polyself.c polyself; polyself.c merge_with_armor

- text: Your {item} reverts to scales as you merge with them.
  games: 3.6.7 5.0.0
  means: You polymorphed while wearing dragon armor, and became that dragon. The armor comes back when you change back, but scale mail comes back as plain scales.
  source: polyself.c polyself

- text: You feel rather {any}-ish.
  games: core
  means: You tried to polymorph into a species that is genocided, so nothing changed.
  source: polyself.c polymon

- text:
    - You break out of your armor!
    - Your shirt rips to shreds!
  games: core
  means: You changed into a form too large or oddly shaped for that armor, and it is destroyed for good.
  source: polyself.c break_armor

- text: Your {item} tears apart!
  games: core
  means:
    3.4.3 3.6.7 slashem: You changed into a form too large for your cloak, and it is destroyed for good.
    5.0.0: You changed into a form too large for your mummy wrapping, and it is destroyed for good.
  source: polyself.c break_armor

- text:
    - The clasp on your {item} breaks open!
    - The knot on your {item} is pulled apart!
  games: 5.0.0
  means: Your new form cannot wear that, so it fell to the floor, unharmed. Pick it up, or remember the spot, and put it on when you change back.
  source: polyself.c break_armor

- text:
    - Your armor falls around you!
    - You shrink out of your {item}!
    - Your {item} falls, unsupported!
    - You become much too small for your shirt!
    - You seep right through your shirt!
    - You can no longer hold your shield!
    - You drop your gloves!
    - You drop your gloves and weapon!
    - Your boots slide off your feet!
    - Your boots are pushed off your feet!
    - Your boots fall away!
  games: core
  means: Your new form cannot wear that, so it fell to the floor, unharmed. Pick it up, or remember the spot, and put it on when you change back.
  source: polyself.c break_armor

- text: You can't polymorph into {monster}.
  games: 3.6.7 5.0.0
  means: "That monster is not an allowed form, as with unique monsters and most humans. Name another: you get five tries."
  source: polyself.c polyself

- text: You cannot polymorph into that.
  games: 3.4.3 slashem
  means: "That monster is not an allowed form, as with unique monsters and most humans. Name another: you get five tries."
  source: polyself.c polyself

- text:
    - "{item} flickers light blue!"
    - "{item} flickers light blue."
    - "{item} flickers red!"
    - "{item} flickers red."
  games: 3.6.7 5.0.0
  means: Sting or Orcrist warns of 1 to 4 orcs on this level (Grimtooth, in red, of elves). It flickers for 1 to 4, glimmers for 5 to 12 and gleams for more.
  source: artifact.c Sting_effects; artifact.c glow_verbs

- text:
    - "{item} glimmers light blue!"
    - "{item} glimmers light blue."
    - "{item} glimmers red!"
    - "{item} glimmers red."
  games: 3.6.7 5.0.0
  means: Sting or Orcrist warns of 5 to 12 orcs on this level (Grimtooth, in red, of elves). It flickers for 1 to 4, glimmers for 5 to 12 and gleams for more.
  source: artifact.c Sting_effects; artifact.c glow_verbs

- text:
    - "{item} quivers slightly."
    - "{item} is quivering."
    - "{item} is flickering."
    - "{item} is glimmering."
    - "{item} is gleaming."
  games: 3.6.7 5.0.0
  means: Sting or Orcrist warns of orcs on this level (Grimtooth of elves). It quivers while you are blind; otherwise it flickers for 1 to 4, glimmers for 5 to 12 and gleams for more.
  source: artifact.c Sting_effects; artifact.c glow_verb

- text:
    - "{item} stops flickering."
    - "{item} stops glimmering."
    - "{item} stops gleaming."
    - "{item} stops quivering."
  games: 3.6.7 5.0.0
  means: Sting or Orcrist senses no more orcs on this level (Grimtooth, no more elves).
  source: artifact.c Sting_effects; artifact.c glow_verb

- text: "{monster} whimpers."
  games: core
  means: Your leashed pet is next to a trap, or you pulled on its leash. If you did not pull, search before you step near it.
  source:
    vanilla: sounds.c whimper; dogmove.c dog_move; apply.c check_leash
    slashem: sounds.c whimper_sound; dogmove.c dog_move; apply.c check_leash
