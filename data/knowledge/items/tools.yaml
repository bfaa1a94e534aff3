- about:
    - large box
    - chest
  games: core
  does: "A heavy container. Most are locked, and 1 in 10 is trapped. Open it with a key, lock pick or credit card, #force it with a weapon, or kick it; check it first with #untrap."
  danger: A trapped one can explode, poison, shock or paralyze you when it is opened or unlocked.
  notes:
    - Kicking it or bashing the lock with a blunt weapon can break potions and other fragile contents.
  source: mkobj.c mksobj|mksobj_init; trap.c chest_trap; lock.c doforce

- about: ice box
  games: core
  does: A very heavy container in which corpses do not age, so they stay as fresh to eat or sacrifice as when they went in.
  source: pickup.c in_container; pickup.c out_container

- about: sack
  games: core
  does: A plain bag. It shields its contents from fire, cold, shock and curses, but not from water, and does not lessen their weight.
  tell: A bag of base price {item:sack.price} is a sack. Oilskin sacks, bags of holding and bags of tricks all have base price {item:bag of holding.price}.
  source: pickup.c use_container; trap.c water_damage; mkobj.c weight

- about: oilskin sack
  games: core
  does: A bag that keeps water off its contents, and shields them from fire, cold and shock as any bag does. It does not lessen their weight.
  cursed: It lets water in 1 time in 3.
  tell: A bag of base price {item:sack.price} is a sack. Oilskin sacks, bags of holding and bags of tricks all have base price {item:bag of holding.price}.
  source: trap.c water_damage; mkobj.c weight

- about: bag of holding
  games: core
  does:
    3.4.3 3.6.7 slashem: Its contents weigh half as much, or a quarter if it is blessed. It explodes, destroying everything inside, if you put in a bag of holding, or a charged bag of tricks or wand of cancellation.
    5.0.0: Its contents weigh half as much, or a quarter if it is blessed. It explodes, scattering everything inside, if you put in a bag of holding, or a charged bag of tricks or wand of cancellation.
  danger: The explosion does 6d6 damage. Those items can also set it off from inside another bag. Never put in an unidentified bag, or a wand that may be cancellation.
  blessed: Its contents weigh a quarter as much.
  cursed: Its contents weigh double, and each item has 1 chance in 13 of vanishing each time you open it.
  tell: A bag of base price {item:sack.price} is a sack. Oilskin sacks, bags of holding and bags of tricks all have base price {item:bag of holding.price}.
  notes:
    - 5.0.0: In an explosion, 1 item in 13 vanishes, and fragile ones can break as they scatter.
    - It does not keep water out. It is one of the prizes at the top of Sokoban.
  source:
    3.4.3 3.6.7 slashem: mkobj.c weight; pickup.c in_container; pickup.c mbag_explodes; pickup.c use_container; trap.c water_damage
    5.0.0: mkobj.c weight; pickup.c in_container; pickup.c mbag_explodes; pickup.c use_container; trap.c water_damage; pickup.c do_boh_explosion

- about: bag of tricks
  games: core
  does: "Not a container: applying it uses a charge to create a monster next to you, or 1 time in 23 several. If you #loot it on the floor, it bites for 1d10 damage."
  danger: Applying it creates monsters, and looting it bites you. While it has charges, putting it in a bag of holding blows that up.
  tell: "Drop the bag and #loot it: the bite identifies it without making a monster. It has the same base price as a bag of holding."
  risky: true
  notes:
    - 3.4.3 3.6.7: It starts with 1 to 20 charges and can be recharged.
    - 5.0.0: It starts with 3 to 20 charges and can be recharged.
    - slashem: It starts with 10 to 29 charges and can be recharged.
  source: makemon.c bagotricks; pickup.c doloot|do_loot_cont; pickup.c mbag_explodes; read.c recharge; mkobj.c mksobj|mksobj_init

- about: skeleton key
  games: core
  does:
    vanilla: "Locks and unlocks doors and boxes. It is the best unlocking tool: each turn it works on a door (70 + Dexterity)% of the time, and on a box (75 + Dexterity)%."
    slashem: "Locks and unlocks doors and boxes. It is the best unlocking tool: each turn it works on a door (70 + Dexterity)% of the time, and on a box (75 + Dexterity)%. Unless blessed, it breaks 1 use in 15."
  blessed:
    slashem: It never breaks.
  source: lock.c pick_lock

- about: lock pick
  games: core
  does:
    vanilla: Locks and unlocks doors and boxes. Each turn it works on a door (3 x Dexterity)% of the time, and on a box (4 x Dexterity)%; a Rogue adds 30 and 25.
    slashem: Locks and unlocks doors and boxes. Each turn it works on a door (3 x Dexterity)% of the time, and on a box (4 x Dexterity)%; a Rogue adds 30 and 25. Unless blessed, it breaks 1 use in 30, or 1 in 40 for a Rogue.
  blessed:
    slashem: It never breaks.
  source: lock.c pick_lock

- about: credit card
  games: core
  does:
    vanilla: Unlocks doors and boxes, but cannot lock them. Each turn it works on a door (2 x Dexterity)% of the time, and on a box (Dexterity)%; a Rogue adds 20.
    slashem: Unlocks doors and boxes, but cannot lock them. Each turn it works on a door (2 x Dexterity)% of the time, and on a box (Dexterity)%; a Rogue adds 20. Unless blessed, it breaks about 1 use in 20.
  blessed:
    slashem: It never breaks.
  notes:
    - It cannot pay for anything.
  source: lock.c pick_lock

- about:
    - tallow candle
    - wax candle
  games: core
  does:
    vanilla: "A weak light source: a tallow candle burns for 200 turns and a wax one for 400. You need seven candles of either kind for the Candelabrum of Invocation."
    slashem: A weak light source that soon burns out. You need seven candles of either kind for the Candelabrum of Invocation.
  cursed: It fails to light half of the time.
  notes:
    - Apply candles while carrying the Candelabrum to attach them.
  source: apply.c use_lamp; timeout.c begin_burn; mkobj.c mksobj|mksobj_init; apply.c use_candle

- about: magic candle
  games: slashem
  does: A candle that never burns out.
  cursed: It fails to light half of the time.
  tell: It is the only candle with base price {item:magic candle.price}.
  source: apply.c use_lamp; timeout.c begin_burn; mkobj.c mksobj|mksobj_init

- about: brass lantern
  games: core
  does: Lights a radius of 3 when applied. A new one lasts 1,000 to 1,499 turns. A scroll of charging renews it, but oil does not.
  cursed: It fails to light half of the time.
  source: apply.c use_lamp; timeout.c begin_burn; mkobj.c mksobj|mksobj_init; read.c recharge

- about: oil lamp
  games: core
  does: Lights a radius of 3 when applied. A new one lasts 1,000 to 1,499 turns. Refill it by dipping it in a potion of oil, or with a scroll of charging.
  cursed:
    3.4.3 3.6.7 slashem: It fails to light half of the time.
    5.0.0: It fails to light half of the time, and can then spill oil that makes your fingers slippery.
  tell: A lamp of base price {item:oil lamp.price} is this; a magic lamp has base price {item:magic lamp.price}. Rubbing an oil lamp does nothing.
  source: apply.c use_lamp; timeout.c begin_burn; mkobj.c mksobj|mksobj_init; read.c recharge; potion.c dodip|potion_dip

- about: magic lamp
  games: core
  does: "Never runs out of light, and holds a djinni: each #rub frees it 1 time in 3. It grants a wish 80% of the time if the lamp is blessed, 20% if uncursed and 5% if cursed, so bless it first."
  blessed: The djinni grants a wish 80% of the time, and is hostile 5% of the time.
  cursed: The djinni grants a wish 5% of the time, and is hostile 80% of the time. The lamp fails to light half of the time.
  tell: Its base price is {item:magic lamp.price}, against {item:oil lamp.price} for an oil lamp. A lamp that is still burning after 1,500 turns is magic.
  notes:
    - Once the djinni is out, it is an ordinary oil lamp. It cannot be wished for.
  source: apply.c dorub; potion.c djinni_from_bottle; apply.c use_lamp; objnam.c readobjnam

- about: expensive camera
  games: core
  does: Apply it in a direction to blind a monster with its flash. A monster within 2 squares also flees 3 times in 4. It starts with 30 to 99 charges.
  cursed: Half of the time it flashes you instead, and blinds you.
  notes:
    - The flash only wakes a sleeping monster, and angers a peaceful one. It can be recharged.
  source: apply.c use_camera; uhitm.c flash_hits_mon; read.c recharge; mkobj.c mksobj|mksobj_init

- about: mirror
  games: core
  does: "Apply it at a monster that can see: most that are not humanoid flee 4 times in 5. It turns Medusa to stone, freezes a floating eye and confuses an umber hulk. It does not give reflection."
  danger: A nymph takes it and teleports away. Breaking it costs 2 Luck.
  cursed: It fogs up and does nothing half of the time.
  source: apply.c use_mirror; dothrow.c breakobj

- about: crystal ball
  games: core
  does:
    3.4.3 3.6.7 slashem: Apply it to search the level for a symbol that you choose. It fails if a d20 beats your Intelligence, and can then confuse or blind you, make you hallucinate, or explode. A success leaves you helpless for 1 to 10 turns.
    5.0.0: Apply it to search the level for a symbol. It fails if a d20 (d16 if blessed) beats your Intelligence, and can then confuse or blind you, make you hallucinate, or explode. A success leaves you helpless for 1 to 10 turns.
  danger: Gazing leaves you helpless for up to 10 turns. A failed gaze can impair you, or blow it up for 1 to 30 damage.
  blessed:
    5.0.0: It never explodes, and never fails at Intelligence 16 or more.
  cursed: It always fails.
  risky: true
  notes:
    - 3.4.3 3.6.7: It starts with 1 to 5 charges and can be recharged.
    - 5.0.0: It starts with 3 to 7 charges and can be recharged.
    - slashem: It starts with 3 to 12 charges and can be recharged.
  source: detect.c use_crystal_ball; read.c recharge; mkobj.c mksobj|mksobj_init

- about: lenses
  games: core
  does: Worn over the eyes, they help you search, and make reading spellbooks faster and a little safer. They do not blind you.
  cursed: They cannot be taken off, which keeps you from wearing a blindfold or towel.
  source: detect.c dosearch0; spell.c learn; spell.c study_book

- about: blindfold
  games: core
  does: Blinds you while worn. With telepathy, that shows every monster with a mind on the level. It also guards against gazes, such as Medusa's and a floating eye's.
  cursed: It cannot be taken off, so you stay blind until it is uncursed.
  source: do_wear.c Blindf_on; display.h sensemon

- about: towel
  games: core
  does: Worn, it blinds you like a blindfold, for telepathy or against gazes. Applied, it wipes cream or venom from your face and grease from your hands.
  cursed: Worn, it cannot be taken off. Applied, it makes your hands slippery 1 time in 3, and blinds you with gunk 1 time in 3.
  notes:
    - 3.6.7 5.0.0: A wet towel does more damage as a weapon.
    - 5.0.0: Wearing a wet towel lessens the harm of poison gas.
  source:
    3.4.3 slashem: apply.c use_towel; do_wear.c Blindf_on
    3.6.7: apply.c use_towel; do_wear.c Blindf_on; weapon.c wet_a_towel
    5.0.0: apply.c use_towel; do_wear.c Blindf_on; weapon.c wet_a_towel; youprop.h Half_gas_damage

- about: saddle
  games: core
  does: "Apply it to a tame horse or other steed, then #ride. Saddling is likelier with a higher level, riding skill and tameness, and for a Knight."
  danger: A failed attempt to mount costs hit points, which can kill a new character.
  cursed: It is much harder to put on, you always slip when mounting, and you cannot dismount by choice.
  source: steed.c use_saddle; steed.c mount_steed; steed.c dismount_steed

- about: leash
  games: core
  does: Apply it to a pet next to you to keep the pet close. You can use two leashes at once. It snaps loose if you get more than 5 squares away.
  cursed: It cannot be removed, and it chokes a pet that lags behind, even to death.
  source: apply.c use_leash; apply.c check_leash

- about: stethoscope
  games: core
  does: Apply it to a monster next to you, or to yourself, to see level, hit points, AC and status. It also finds secret doors and passages and unmasks mimics. The first use in each move is free.
  cursed: Half of the time you only hear your own heart.
  source: apply.c use_stethoscope

- about: tinning kit
  games: core
  does: Apply it to a corpse to make a tin, which keeps and is safe from food poisoning, poison and acid, yet can still give the corpse's intrinsic. A tinned troll cannot revive.
  danger: Tinning a cockatrice without gloves turns you to stone, and so does eating the tin. Trying to tin a Rider revives it.
  blessed: Its tins are blessed, so they open at once and are never rotten. Those of an uncursed kit are rotten 1 time in 7.
  cursed: Its tins are cursed, and so rotten, which makes you vomit.
  notes:
    - It starts with 30 to 99 charges and can be recharged. A homemade tin gives at most 50 nutrition.
  source: apply.c use_tinning_kit; eat.c opentin|consume_tin; read.c recharge; mkobj.c mksobj|mksobj_init

- about: tin opener
  games: core
  does: Wield it and eat a tin to open the tin in a turn or so. Without a tool that takes 10 turns or more.
  notes:
    - A dagger opens a tin in 3 turns, and an axe or pick-axe in 6.
  source: eat.c start_tin

- about: can of grease
  games: core
  does: Apply it to grease an item, which guards against water, rust and corrosion until it wears off. A greased cloak or suit sheds grabs and drowning attacks, and a greased helmet sheds mind flayers' tentacles.
  cursed: It slips from your hands half of the time. Otherwise it greases your fingers too, so that you drop your weapon.
  notes:
    - A greased suit sheds grabs only with no cloak over it, and cursed armor fails to shed 1 time in 3.
    - Grease wears off half of the times that it protects you. The can can be recharged.
  source: apply.c use_grease; mhitu.c u_slip_free; trap.c water_damage; read.c recharge; mkobj.c mksobj|mksobj_init

- about: figurine
  games: core
  does: Apply it to bring its monster to life. The monster is tame 80% of the time if the figurine is blessed, but only 10% if it is uncursed or cursed.
  blessed: "80% tame, 10% peaceful and 10% hostile."
  cursed: "10% tame, 10% peaceful and 80% hostile. If carried, it comes to life by itself within 9,200 turns."
  notes:
    - An uncursed one is 10% tame, 80% peaceful and 10% hostile.
  source: apply.c use_figurine; dog.c make_familiar; timeout.c attach_fig_transform_timeout

- about: magic marker
  games: core
  does: "Writes scrolls and spellbooks on blank ones. Writing uses from half to all of the base cost in charges: 8 to 30 for a scroll, 10 per level for a book. It starts with 30 to 99 charges and can be recharged only once."
  notes:
    - Writing a scroll or book that you have not identified usually fails, and wastes the ink. High Luck helps, as does being a Wizard.
    - "The blessings of marker and paper add up: blessed with uncursed gives blessed, and blessed with cursed gives uncursed."
  source: write.c dowrite; write.c cost; read.c recharge; mkobj.c mksobj|mksobj_init

- about: land mine
  games: core
  does: Apply it to set a land mine on your square, which takes a few turns. It explodes under whatever steps on it, you included, and leaves a pit.
  cursed: It can go off as you finish setting it.
  source: apply.c use_trap; apply.c set_trap; trap.c blow_up_landmine

- about: beartrap
  games: core
  does: Apply it to set a bear trap on your square, which takes a few turns. It holds whatever steps in it, you included, unless that is small, flying or not solid.
  cursed: It can catch you as you finish setting it.
  source: apply.c use_trap; apply.c set_trap; trap.c mintrap

- about: tin whistle
  games: core
  does: Blowing it wakes nearby monsters and calls nearby pets to walk toward you. It does not teleport them.
  cursed:
    3.6.7 5.0.0: Blown in a vault, it summons the guard.
  tell: It makes a "high" or "shrill" whistling sound, where a magic whistle makes a "strange" one.
  source: apply.c use_whistle; mon.c wake_nearby

- about: magic whistle
  games: core
  does: Blowing it teleports all your pets on the level next to you, even out of traps. It never runs out.
  cursed:
    3.4.3 3.6.7 slashem: Half of the time it only hums, which wakes nearby monsters.
    5.0.0: Half of the time it only hums, which wakes nearby monsters. It can then teleport you to a pet instead.
  tell: It makes a "strange" whistling sound, where a tin whistle makes a "high" or "shrill" one.
  source: apply.c use_magic_whistle

- about: wooden flute
  games: core
  does: Played well, it makes nearby snakes peaceful; that takes a high level and Dexterity. It can also play the Castle's passtune.
  tell: Its base price is {item:wooden flute.price}, against {item:magic flute.price} for a magic flute. It toots or trills.
  source: music.c do_improvisation; music.c charm_snakes

- about: magic flute
  games: core
  does: Improvising on it uses a charge to put nearby monsters to sleep, unless they resist. Its reach grows with your level.
  confused: It plays as the ordinary instrument, and uses no charge.
  tell: It produces "soft music". Its base price is {item:magic flute.price}, against {item:wooden flute.price} for a wooden flute.
  notes:
    - vanilla: It starts with 4 to 8 charges and can be recharged any number of times.
    - slashem: It starts with 10 to 14 charges and can be recharged any number of times.
    - Like any flute, horn, harp or bugle, it can play the passtune that opens the Castle's drawbridge.
  source: read.c recharge; mkobj.c mksobj|mksobj_init; music.c do_improvisation; music.c do_play_instrument; music.c put_monsters_to_sleep

- about: tooled horn
  games: core
  does: Improvising on it scares nearby monsters into fleeing, unless they resist, and wakes those farther off. It needs no charges, and its reach grows with your level.
  tell: It is the only horn with base price {item:tooled horn.price}. An empty frost or fire horn sounds the same.
  notes:
    - Like any flute, horn, harp or bugle, it can play the passtune that opens the Castle's drawbridge.
  source: music.c do_improvisation; music.c do_play_instrument; music.c awaken_monsters

- about: frost horn
  games: core
  does: Improvising on it uses a charge to shoot a ray of cold, like a wand of cold, for 6d6 to 11d6 damage. Once empty, it works as a tooled horn.
  danger: The ray can bounce back at you.
  confused: It plays as the ordinary instrument, and uses no charge.
  tell: "Improvise on it: a charged frost or fire horn asks for a direction, and identifies itself."
  notes:
    - vanilla: It starts with 4 to 8 charges and can be recharged any number of times.
    - slashem: It starts with 10 to 14 charges and can be recharged any number of times.
    - Like any flute, horn, harp or bugle, it can play the passtune that opens the Castle's drawbridge.
  source: read.c recharge; mkobj.c mksobj|mksobj_init; music.c do_improvisation; music.c do_play_instrument

- about: fire horn
  games: core
  does: Improvising on it uses a charge to shoot a ray of fire, like a wand of fire, for 6d6 to 11d6 damage. Once empty, it works as a tooled horn.
  danger: The ray can bounce back at you.
  confused: It plays as the ordinary instrument, and uses no charge.
  tell: "Improvise on it: a charged frost or fire horn asks for a direction, and identifies itself."
  notes:
    - vanilla: It starts with 4 to 8 charges and can be recharged any number of times.
    - slashem: It starts with 10 to 14 charges and can be recharged any number of times.
    - Like any flute, horn, harp or bugle, it can play the passtune that opens the Castle's drawbridge.
  source: read.c recharge; mkobj.c mksobj|mksobj_init; music.c do_improvisation; music.c do_play_instrument

- about: horn of plenty
  games: core
  does: Applying it uses a charge to make food, or 1 time in 13 a nonmagical potion. What it makes is blessed or cursed as the horn is.
  tell: It identifies itself when applied, and is the only horn that does not ask you to improvise.
  notes:
    - 3.4.3 3.6.7: It starts with 1 to 20 charges and can be recharged.
    - 5.0.0: It starts with 3 to 20 charges and can be recharged.
    - slashem: It starts with 10 to 29 charges and can be recharged.
    - It is not an instrument, so it cannot open the Castle's drawbridge.
  source:
    3.4.3 slashem: apply.c doapply; read.c recharge; mkobj.c mksobj|mksobj_init
    3.6.7 5.0.0: mkobj.c hornoplenty; read.c recharge; mkobj.c mksobj|mksobj_init

- about: wooden harp
  games: core
  does: Played well, it makes nearby nymphs peaceful; that takes a high level and Dexterity. It can also play the Castle's passtune.
  tell: It twangs or "produces a lilting melody". A magic harp has the same base price.
  source: music.c do_improvisation; music.c calm_nymphs

- about: magic harp
  games: core
  does: Improvising on it uses a charge to tame monsters next to you, unless they resist. Its reach grows a little with your level.
  confused: It plays as the ordinary instrument, and uses no charge.
  tell: It "produces very attractive music". A wooden harp has the same base price.
  notes:
    - vanilla: It starts with 4 to 8 charges and can be recharged any number of times.
    - slashem: It starts with 10 to 14 charges and can be recharged any number of times.
    - Like any flute, horn, harp or bugle, it can play the passtune that opens the Castle's drawbridge.
  source: read.c recharge; mkobj.c mksobj|mksobj_init; music.c do_improvisation; music.c do_play_instrument; music.c charm_monsters

- about: bell
  games: core
  does: Ringing it wakes nearby monsters. It is not the Bell of Opening, which looks like a silver bell.
  cursed: It summons a nymph 1 time in 4.
  source: apply.c use_bell

- about: bugle
  games: core
  does: Improvising on it wakes the soldiers on the level and makes them hostile. It can also play the Castle's passtune.
  source: music.c do_improvisation; music.c awaken_soldiers

- about: leather drum
  games: core
  does:
    3.4.3 slashem: Beating it scares nearby monsters into fleeing, unless they resist, and wakes those farther off. It needs no charges.
    3.6.7 5.0.0: Beating it scares nearby monsters into fleeing, unless they resist, and wakes those farther off. It needs no charges. It deafens you for 30 to 49 turns.
  tell: You "beat a deafening row". A drum of earthquake has the same base price.
  notes:
    - A drum cannot play the Castle's passtune.
  source: music.c do_improvisation; music.c awaken_monsters

- about: drum of earthquake
  games: core
  does: Beating it uses a charge to open pits around you, which can destroy altars, fountains, thrones and sinks. It wakes the whole level, and scares the monsters near you.
  danger:
    3.4.3 3.6.7 slashem: It opens pits that you and peaceful monsters can fall into, can destroy an altar, and wakes the whole level.
    5.0.0: If it destroys an altar, that god strikes you with lightning and disintegration. It also opens pits under you and peaceful monsters, and wakes the whole level.
  confused: It plays as the ordinary instrument, and uses no charge.
  tell: It identifies itself when beaten. A leather drum has the same base price.
  risky: true
  notes:
    - vanilla: It starts with 4 to 8 charges and can be recharged any number of times.
    - slashem: It starts with 10 to 14 charges and can be recharged any number of times.
  source: read.c recharge; mkobj.c mksobj|mksobj_init; music.c do_improvisation; music.c do_earthquake

- about: pick-axe
  games: core
  does: "Apply it to dig through walls and rock, to break boulders and statues, or to dig down: first a pit, then a hole to the level below. It is also a one-handed weapon."
  cursed: It welds to your hand when you apply it.
  notes:
    - Shopkeepers will not let you in with one, unless it is in a bag.
  source: dig.c use_pick_axe; dig.c dig; shk.c u_entered_shop

- about: grappling hook
  games: core
  does: Apply it at a spot two squares away. At random it snags an item, hits or pulls in a monster, or drags you a square toward the spot.
  danger: Below Skilled in flail, you hook yourself for 10 to 19 damage 1 use in 5.
  risky: true
  source: apply.c use_grapple

- about: unicorn horn
  games: core
  does:
    3.4.3 3.6.7: Apply it to cure sickness, blindness, confusion, stunning, hallucination and nausea, and to restore lost attributes. It never runs out, but a use can fail. It does not cure stoning, sliming or lycanthropy.
    5.0.0: Apply it to cure sickness, blindness, confusion, stunning, hallucination, nausea and deafness. It never runs out, but a use can fail. It does not restore lost attributes, or cure stoning, sliming or lycanthropy.
    slashem: Apply it to cure sickness, blindness, confusion, stunning, hallucination, nausea or lost attributes. At +0 a try works only 30% of the time; each point of enchantment adds 10%, up to 90%. It does not cure stoning or sliming.
  danger: A cursed one causes ailments instead, including deadly sickness.
  blessed:
    vanilla: It can cure more at once. With one ailment it fails 23% of the time, against 35% if uncursed.
    slashem: It tries to cure every ailment at once, where an uncursed one tries only one.
  cursed: It cures nothing, and gives you an ailment such as blindness, confusion or, about 1 time in 6, deadly sickness.
  notes:
    - Dipped in a potion, it turns sickness into fruit juice, and blindness, confusion or hallucination into water.
    - 3.6.7: It also cures deafness.
    - It is also a two-handed weapon.
  source: apply.c use_unicorn_horn; potion.c mixtype

- about: Candelabrum of Invocation
  games: core
  does: One of the three invocation items; Vlad the Impaler has it. Attach seven candles. On the vibrating square, light it, ring the Bell of Opening, and read the Book of the Dead.
  cursed: It will not light, and the invocation fails.
  notes:
    - Lighting it anywhere but on the vibrating square at once uses up half of what is left of its candles.
  source: apply.c use_candelabrum; apply.c use_candle; spell.c deadbook

- about: Bell of Opening
  games: core
  does: One of the three invocation items; your quest nemesis has it. Ring it on the vibrating square just before reading the Book of the Dead, with the Candelabrum lit. It needs a charge for that, and starts with 3.
  blessed: Rung elsewhere, it uses a charge to open nearby locks and doors and to free you from a ball and chain.
  cursed: It summons undead, and the invocation fails.
  notes:
    - Uncursed and rung elsewhere, it uses a charge to reveal nearby secret doors and traps. It can be recharged.
  source: apply.c use_bell; spell.c deadbook; read.c recharge; mkobj.c mksobj|mksobj_init

- about: spoon
  games: slashem
  does: A very valuable weapon-tool that is thrown like a dart. Applying it does nothing. It is the base item of Houchou.
  source: objects.c; apply.c doapply

- about: fishing pole
  games: slashem
  does: Apply it at a nearby spot. It works as a weak polearm, and can also reel in a monster, snag an item, or catch food from water.
  danger: You hook yourself for 10 to 19 damage 1 use in 6.
  risky: true
  source: apply.c use_pole

- about: torch
  games: slashem
  does: A light source that must be wielded, and lasts 600 to 899 turns. It is also a club, which burns for a little more damage when lit.
  cursed: It fails to light half of the time.
  source: apply.c use_lamp; timeout.c begin_burn; mkobj.c mksobj|mksobj_init; apply.c use_torch; uhitm.c hmon_hitmon

- about:
    - green lightsaber
    - blue lightsaber
    - red lightsaber
  games: slashem
  does: A powerful one-handed weapon once you apply it to light it; unlit, it does only 1 or 2 damage. It holds 1,000 to 1,499 turns of power, and a scroll of charging renews it.
  notes:
    - It counts as a +4 weapon against monsters that only enchanted weapons can hurt.
  source: read.c recharge; mkobj.c mksobj|mksobj_init; apply.c use_lamp; weapon.c dmgval; uhitm.c hmon_hitmon

- about: red double lightsaber
  games: slashem
  does: A powerful two-handed weapon once you apply it to light it. Apply it again for the second blade, which adds 1d9 damage (1d11 against large monsters) and drains its power twice as fast.
  notes:
    - It holds 1,000 to 1,499 turns of power, and a scroll of charging renews it. Unlit, it does only 1 or 2 damage.
  source: read.c recharge; mkobj.c mksobj|mksobj_init; apply.c use_lamp; weapon.c dmgval; uhitm.c hmon_hitmon

- about: medical kit
  games: slashem
  does: Apply it to swallow one of its pills, which cures one ailment or heals 10 to 19 hit points. That always works for a Healer, but for most roles only 1 time in 4, and a failure usually makes you deathly sick.
  danger: Unless you are a Healer, applying it often gives you food poisoning, which kills in 10 to 19 turns.
  blessed: It works 2 times in 3, before your role's own chance.
  cursed: It fails 2 times in 3, even for a Healer.
  risky: true
  notes:
    - It works 5 times in 8 for a Priest, Monk, Samurai or Undead Slayer. It also holds the bandages and phials that techniques use.
  source: apply.c doapply; mkobj.c mkbox_cnts

- about: bandage
  games: slashem
  does: Found in medical kits. The surgery technique uses one up to dress your wounds; it cannot be applied by itself.
  source: tech.c techeffects; apply.c doapply

- about: phial
  games: slashem
  does: Found in medical kits. The draw blood technique fills one with your blood; it cannot be applied by itself.
  source: tech.c techeffects; apply.c doapply
