- about:
    - gray dragon scale mail
    - gray dragon scales
  games: core
  does: Gives magic resistance when worn, which stops death rays, the touch of death, magic missiles and polymorph traps.
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source:
    3.4.3 3.6.7 slashem: objects.c; read.c seffects|seffect_enchant_armor
    5.0.0: objects.h; read.c seffects|seffect_enchant_armor; do_wear.c dragon_armor_handling

- about:
    - silver dragon scale mail
    - silver dragon scales
  games: core
  does: "Gives reflection when worn: rays, dragon breath and Medusa's gaze bounce off you."
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source:
    3.4.3 3.6.7 slashem: objects.c; read.c seffects|seffect_enchant_armor
    5.0.0: objects.h; read.c seffects|seffect_enchant_armor; do_wear.c dragon_armor_handling

- about:
    - red dragon scale mail
    - red dragon scales
  games: core
  does:
    3.4.3 3.6.7 slashem: Gives fire resistance when worn.
    5.0.0: Gives fire resistance and infravision when worn.
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source:
    3.4.3 3.6.7 slashem: objects.c; read.c seffects|seffect_enchant_armor
    5.0.0: objects.h; read.c seffects|seffect_enchant_armor; do_wear.c dragon_armor_handling

- about:
    - white dragon scale mail
    - white dragon scales
  games: core
  does:
    3.4.3 3.6.7 slashem: Gives cold resistance when worn.
    5.0.0: Gives cold resistance and slow digestion when worn.
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source:
    3.4.3 3.6.7 slashem: objects.c; read.c seffects|seffect_enchant_armor
    5.0.0: objects.h; read.c seffects|seffect_enchant_armor; do_wear.c dragon_armor_handling

- about:
    - orange dragon scale mail
    - orange dragon scales
  games: core
  does:
    3.4.3 3.6.7 slashem: Gives sleep resistance when worn.
    5.0.0: Gives sleep resistance and free action (no paralysis) when worn.
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source:
    3.4.3 3.6.7 slashem: objects.c; read.c seffects|seffect_enchant_armor
    5.0.0: objects.h; read.c seffects|seffect_enchant_armor; do_wear.c dragon_armor_handling

- about:
    - black dragon scale mail
    - black dragon scales
  games: core
  does:
    3.4.3 3.6.7 slashem: Gives disintegration resistance when worn.
    5.0.0: Gives disintegration resistance and level drain resistance when worn.
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source:
    3.4.3 3.6.7 slashem: objects.c; read.c seffects|seffect_enchant_armor
    5.0.0: objects.h; read.c seffects|seffect_enchant_armor; do_wear.c dragon_armor_handling

- about:
    - blue dragon scale mail
    - blue dragon scales
  games: core
  does:
    3.4.3 3.6.7 slashem: Gives shock resistance when worn.
    5.0.0: Gives shock resistance when worn, and makes you very fast, as speed boots do.
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source:
    3.4.3 3.6.7 slashem: objects.c; read.c seffects|seffect_enchant_armor
    5.0.0: objects.h; read.c seffects|seffect_enchant_armor; do_wear.c dragon_armor_handling

- about:
    - green dragon scale mail
    - green dragon scales
  games: core
  does:
    3.4.3 3.6.7 slashem: Gives poison resistance when worn.
    5.0.0: Gives poison resistance and sickness resistance when worn.
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source:
    3.4.3 3.6.7 slashem: objects.c; read.c seffects|seffect_enchant_armor
    5.0.0: objects.h; read.c seffects|seffect_enchant_armor; do_wear.c dragon_armor_handling

- about:
    - yellow dragon scale mail
    - yellow dragon scales
  games: core
  does:
    3.4.3 3.6.7 slashem: Gives acid resistance when worn.
    5.0.0: Gives acid resistance and stoning (petrification) resistance when worn.
  danger:
    5.0.0: Taking it off while wielding a cockatrice corpse bare-handed turns you to stone.
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source:
    3.4.3 3.6.7 slashem: objects.c; read.c seffects|seffect_enchant_armor
    5.0.0: objects.h; read.c seffects|seffect_enchant_armor; do_wear.c dragon_armor_handling

- about:
    - gold dragon scale mail
    - gold dragon scales
  games: 5.0.0
  does: Gives hallucination resistance when worn, and shines as a light source that never runs out.
  notes:
    - The mail lights a radius of 4 if blessed, 3 if uncursed and 2 if cursed; the scales light 1 less.
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source: objects.h; read.c seffects|seffect_enchant_armor; do_wear.c dragon_armor_handling; light.c arti_light_radius

- about:
    - shimmering dragon scale mail
    - shimmering dragon scales
  games: slashem
  does: "Gives displacement when worn: monsters often strike at your image instead of you."
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source: objects.c; read.c seffects|seffect_enchant_armor

- about:
    - deep dragon scale mail
    - deep dragon scales
  games: slashem
  does: Gives level drain resistance when worn.
  notes:
    - Scale mail gives {item:gray dragon scale mail.ac} points of AC and scales {item:gray dragon scales.ac}, with the same powers. Neither is metal.
    - Reading a non-cursed scroll of enchant armor turns worn scales into scale mail, if it picks them; wear no other armor to be sure.
  source: objects.c; read.c seffects|seffect_enchant_armor

- about:
    - plate mail
    - bronze plate mail
    - splint mail
    - banded mail
    - chain mail
    - orcish chain mail
    - scale mail
    - ring mail
    - orcish ring mail
  games: core
  does: Heavy metal body armor with no magical power. It greatly hinders spellcasting.
  notes:
    - vanilla: A Monk in any body armor takes a large penalty to hit.
  source:
    3.4.3 3.6.7: uhitm.c find_roll_to_hit; objects.c; spell.c percent_success
    5.0.0: uhitm.c find_roll_to_hit; objects.h; spell.c percent_success
    slashem: objects.c; spell.c percent_success

- about: crystal plate mail
  games: core
  does:
    vanilla: Very heavy body armor that protects as well as plate mail. It is glass, so it does not rust or hinder spellcasting.
    slashem: Very heavy body armor that protects as well as plate mail. It is glass, so it does not rust, and it hinders spellcasting less than metal does.
  notes:
    - vanilla: A Monk in any body armor takes a large penalty to hit.
  source:
    3.4.3 3.6.7: uhitm.c find_roll_to_hit; objects.c; spell.c percent_success
    5.0.0: uhitm.c find_roll_to_hit; objects.h; spell.c percent_success
    slashem: objects.c; spell.c percent_success

- about:
    - dwarvish mithril-coat
    - dark elven mithril-coat
  games: core
  does: Body armor that protects well for its weight and never rusts or corrodes. It is metal, so it greatly hinders spellcasting.
  notes:
    - It is safe to enchant only while +3 or lower.
    - vanilla: A Monk in any body armor takes a large penalty to hit.
  source:
    3.4.3 3.6.7: uhitm.c find_roll_to_hit; objects.c; spell.c percent_success; read.c seffects|seffect_enchant_armor
    5.0.0: uhitm.c find_roll_to_hit; objects.h; spell.c percent_success; read.c seffects|seffect_enchant_armor
    slashem: objects.c; spell.c percent_success; read.c seffects|seffect_enchant_armor

- about: elven mithril-coat
  games: core
  does: Body armor that protects well for its weight and never rusts or corrodes. It is metal, so it greatly hinders spellcasting.
  notes:
    - As elven armor, it is safe to enchant while +5 or lower; other armor only while +3 or lower.
    - vanilla: A Monk in any body armor takes a large penalty to hit.
  source:
    3.4.3 3.6.7: read.c seffects|seffect_enchant_armor; uhitm.c find_roll_to_hit; objects.c; spell.c percent_success
    5.0.0: read.c seffects|seffect_enchant_armor; uhitm.c find_roll_to_hit; objects.h; spell.c percent_success
    slashem: read.c seffects|seffect_enchant_armor; objects.c; spell.c percent_success

- about:
    - studded leather armor
    - leather armor
    - leather jacket
  games: core
  does:
    vanilla: Leather body armor with no magical power. It does not hinder spellcasting.
    slashem: Leather body armor with no magical power. It hinders spellcasting more than a robe does, but less than metal.
  notes:
    - vanilla: A Monk in any body armor takes a large penalty to hit.
  source:
    3.4.3 3.6.7: uhitm.c find_roll_to_hit; objects.c; spell.c percent_success
    5.0.0: uhitm.c find_roll_to_hit; objects.h; spell.c percent_success
    slashem: objects.c; spell.c percent_success

- about:
    - Hawaiian shirt
    - T-shirt
  games: core
  does: Worn under body armor. It gives no AC of its own, but can be enchanted for more. While no suit or cloak covers it, shopkeepers charge a third more and pay less.
  notes:
    - Your cloak and body armor must come off before you can put it on.
  source:
    3.4.3 3.6.7 slashem: objects.c; shk.c get_cost; shk.c set_cost; do_wear.c canwearobj
    5.0.0: objects.h; shk.c get_cost; shk.c set_cost; do_wear.c canwearobj

- about: mummy wrapping
  games: core
  does: A cloak that makes you visible while you are invisible, so that shopkeepers let you in. It gives no AC of its own.
  source: do_wear.c Cloak_on; worn.c w_blocks

- about: elven cloak
  games: core
  does: Gives stealth when worn, so that you do not wake sleeping monsters as you move.
  tell: It is always the faded pall.
  notes:
    - As elven armor, it is safe to enchant while +5 or lower; other armor only while +3 or lower.
  source:
    3.4.3 3.6.7 slashem: read.c seffects|seffect_enchant_armor; objects.c; do_wear.c Cloak_on
    5.0.0: read.c seffects|seffect_enchant_armor; objects.h; do_wear.c Cloak_on

- about:
    - orcish cloak
    - leather cloak
  games: core
  does: A plain cloak with no magical power. It gives some magic cancellation and covers your body armor.
  source:
    3.4.3 3.6.7 slashem: objects.c
    5.0.0: objects.h

- about: dwarvish cloak
  games: core
  does:
    3.4.3 3.6.7 slashem: A plain cloak with no magical power. It gives some magic cancellation and covers your body armor.
    5.0.0: A cloak that shields the items in your pack from fire and cold 9 times in 10. It gives you no resistance, and no AC of its own.
  tell: It is always the hooded cloak.
  source:
    3.4.3 3.6.7 slashem: objects.c
    5.0.0: objects.h; zap.c u_adtyp_resistance_obj

- about: oilskin cloak
  games: core
  does: Makes grabbing and wrapping attacks slip off you, so eels and krakens cannot drown you.
  cursed: It fails to shed a grab 1 time in 3.
  tell: It is always the slippery cloak.
  source: mhitu.c u_slip_free; do_wear.c Cloak_on

- about: robe
  games: core
  does:
    vanilla: A cloak that makes spellcasting much more reliable. Over metal body armor, it halves that armor's casting penalty instead.
    slashem: Light body armor, not a cloak. It does not hinder spellcasting as other body armor does, and a Monk fights freely in it.
  tell:
    slashem: The four robes' colors are shuffled. The plain one has base price {item:robe.price}, the others {item:robe of power.price}.
  source:
    3.4.3 3.6.7: objects.c; spell.c percent_success
    5.0.0: objects.h; spell.c percent_success
    slashem: objects.c; spell.c percent_success; uhitm.c find_roll_to_hit

- about: robe of protection
  games: slashem
  does: Light body armor that gives {item:robe of protection.ac} points of AC. It does not hinder spellcasting, and a Monk fights freely in it.
  tell: It identifies itself when worn.
  source: spell.c percent_success; do_wear.c Armor_on; uhitm.c find_roll_to_hit

- about: robe of power
  games: slashem
  does: Light body armor that improves your chance to cast spells. A Monk fights freely in it.
  tell: Of the robes with base price {item:robe of power.price}, it alone does not identify itself when worn.
  source: spell.c percent_success; do_wear.c Armor_on; uhitm.c find_roll_to_hit

- about: robe of weakness
  games: slashem
  does: Lowers your Strength to 3 while worn, and is usually cursed.
  danger: Wearing it drops your Strength to 3, and it is usually cursed.
  cursed: Over 9 in 10 are generated cursed, and cannot be taken off until uncursed.
  tell: It identifies itself when worn.
  risky: true
  notes:
    - It and gauntlets of power cancel each other.
  source: mkobj.c mksobj|mksobj_init; attrib.c acurr; do_wear.c Armor_on

- about:
    - alchemy smock
    - lab coat
  games: core
  does: A cloak that gives both poison resistance and acid resistance when worn.
  tell:
    vanilla: It is always the apron.
    slashem: It is always the white coat.
  source:
    3.4.3 3.6.7 slashem: objects.c; do_wear.c Cloak_on
    5.0.0: objects.h; do_wear.c Cloak_on

- about: poisonous cloak
  games: slashem
  does: "Poisons you as you put it on: without poison resistance, it kills you outright 1 time in 3, and otherwise takes 3 to 5 Strength. With resistance it is a harmless cloak."
  danger: Putting it on without poison resistance kills you 1 time in 3.
  tell: Among the shuffled cloaks, it alone has base price {item:poisonous cloak.price}. With poison resistance you get "This cloak feels a little itchy."
  risky: true
  source: do_wear.c Cloak_on; mon.c poisoned

- about: cloak of protection
  games: core
  does:
    3.4.3 slashem: Gives {item:cloak of protection.ac} points of AC, the most of any cloak, and magic cancellation 3 (MC3).
    3.6.7 5.0.0: Gives {item:cloak of protection.ac} points of AC, the most of any cloak, and is the only armor that gives magic cancellation 3 (MC3) by itself.
  tell: It identifies itself when worn.
  source:
    3.4.3 3.6.7 slashem: objects.c; do_wear.c Cloak_on; mhitu.c magic_negation
    5.0.0: objects.h; do_wear.c Cloak_on; mhitu.c magic_negation

- about: cloak of invisibility
  games: core
  does: Makes you invisible while worn, so monsters that cannot see invisible have to guess where you are. Shopkeepers will not let you in.
  tell: It identifies itself when worn, unless you are blind or already invisible. Of the shuffled cloaks, only magic resistance shares its base price.
  source:
    3.4.3 3.6.7 slashem: objects.c; do_wear.c Cloak_on; shk.c u_entered_shop
    5.0.0: objects.h; do_wear.c Cloak_on; shk.c u_entered_shop

- about: cloak of magic resistance
  games: core
  does: Gives magic resistance when worn, which stops death rays, the touch of death, magic missiles and polymorph traps.
  tell: It gives no message when worn. Of the shuffled cloaks, only invisibility shares its base price of {item:cloak of magic resistance.price}.
  source:
    3.4.3 3.6.7 slashem: objects.c; do_wear.c Cloak_on
    5.0.0: objects.h; do_wear.c Cloak_on

- about: cloak of displacement
  games: core
  does: "Gives displacement when worn: monsters see your image on a nearby square, and often strike at that instead of you."
  tell:
    3.4.3 slashem: It identifies itself when worn.
    3.6.7 5.0.0: It identifies itself when worn, if you can see yourself.
  source: do_wear.c Cloak_on; monmove.c set_apparxy

- about: elven leather helm
  games: core
  does: A light helmet with no magical power. It is not metal, so it does not hinder spellcasting.
  notes:
    - As elven armor, it is safe to enchant while +5 or lower; other armor only while +3 or lower.
    - Any helmet stops 7 in 8 of a mind flayer's tentacle attacks.
  source:
    3.4.3 3.6.7 slashem: read.c seffects|seffect_enchant_armor; mhitu.c hitmu; spell.c percent_success
    5.0.0: read.c seffects|seffect_enchant_armor; uhitm.c mhitm_ad_drin; spell.c percent_success

- about:
    - orcish helm
    - dwarvish iron helm
    - dented pot
  games: core
  does: A plain iron helmet with no magical power. It hinders spellcasting.
  notes:
    - Any helmet stops 7 in 8 of a mind flayer's tentacle attacks.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; objects.c; spell.c percent_success
    5.0.0: uhitm.c mhitm_ad_drin; objects.h; spell.c percent_success

- about: helmet
  games: core
  does: A plain iron helmet with no magical power. It hinders spellcasting.
  tell: Of the four shuffled helmets, it alone has base price {item:helmet.price}.
  notes:
    - Any helmet stops 7 in 8 of a mind flayer's tentacle attacks.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; objects.c; spell.c percent_success
    5.0.0: uhitm.c mhitm_ad_drin; objects.h; spell.c percent_success

- about: fedora
  games: core
  does:
    3.4.3 3.6.7: A cloth hat with no power and no AC of its own. It can be enchanted, and does not hinder spellcasting.
    5.0.0: Gives an Archeologist +1 Luck while worn. For anyone else it is a cloth hat with no power and no AC of its own.
    slashem: While worn it gives +1 Charisma and acts as a blessed luckstone, even if it is only uncursed.
  cursed:
    slashem: It acts as a cursed luckstone.
  notes:
    - Any helmet stops 7 in 8 of a mind flayer's tentacle attacks.
  source:
    3.4.3 3.6.7: mhitu.c hitmu; do_wear.c Helmet_on
    5.0.0: uhitm.c mhitm_ad_drin; do_wear.c Helmet_on
    slashem: mhitu.c hitmu; do_wear.c Helmet_on; attrib.c stone_luck; attrib.c acurr

- about: cornuthaum
  games: core
  does: Gives a Wizard clairvoyance and +1 Charisma when worn. Anyone else gets -1 Charisma, and it blocks their clairvoyance.
  tell: A conical hat is this (base price {item:cornuthaum.price}) or a dunce cap (base price {item:dunce cap.price}), which curses itself when worn.
  notes:
    - A Wizard can safely enchant it while it is +5 or lower.
  source: do_wear.c Helmet_on; worn.c w_blocks; read.c seffects|seffect_enchant_armor

- about: dunce cap
  games: core
  does: Fixes your Intelligence and Wisdom at 6, and curses itself when worn. Shopkeepers charge you a third more.
  danger: It curses itself when worn, and sets your Intelligence and Wisdom to 6.
  tell: A conical hat is this (base price {item:dunce cap.price}) or a cornuthaum (base price {item:cornuthaum.price}).
  risky: true
  notes:
    - While it is on, your real Intelligence cannot be drained, even by a mind flayer.
  source: do_wear.c Helmet_on; attrib.c acurr; attrib.c adjattrib; shk.c get_cost

- about: helm of brilliance
  games: core
  does: Adds its enchantment to your Intelligence and Wisdom while worn. It does not hinder spellcasting.
  tell:
    3.4.3 3.6.7 slashem: It identifies itself when worn, unless it is +0.
    5.0.0: It is always the crystal helmet.
  notes:
    - Any helmet stops 7 in 8 of a mind flayer's tentacle attacks.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; spell.c percent_success; do_wear.c adj_abon
    5.0.0: uhitm.c mhitm_ad_drin; spell.c percent_success; do_wear.c adj_abon

- about: helm of caution
  games: 5.0.0
  does: "Gives warning when worn: nearby hostile monsters that you cannot see show as numbers, by their level."
  notes:
    - It is iron, so it hinders spellcasting.
    - Any helmet stops 7 in 8 of a mind flayer's tentacle attacks.
  source: uhitm.c mhitm_ad_drin; objects.h; do_wear.c Helmet_on

- about: helm of opposite alignment
  games: core
  does: "Changes your alignment while worn, and curses itself: lawful and chaotic swap, and a neutral becomes one of them. You lose all divine protection for good."
  danger: It curses itself when worn, changes your alignment and wipes out your divine protection.
  risky: true
  notes:
    - 3.6.7 5.0.0: Your alignment record is reset to 0, and artifacts of your old alignment can blast you.
    - 5.0.0: Putting it on also confuses you for 3 or 4 turns and can summon an Erinys. On the Astral Plane it always summons them.
  source:
    3.4.3 slashem: do_wear.c Helmet_on
    3.6.7 5.0.0: do_wear.c Helmet_on; attrib.c uchangealign

- about: helm of telepathy
  games: core
  does: "Gives telepathy (ESP) when worn: you sense monsters with minds nearby even while you can see, and across the whole level while blind."
  tell: It gives no message when worn, but monsters out of sight appear on the map.
  notes:
    - It is iron, so it hinders spellcasting.
    - Any helmet stops 7 in 8 of a mind flayer's tentacle attacks.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; objects.c; do_wear.c Helmet_on
    5.0.0: uhitm.c mhitm_ad_drin; objects.h; do_wear.c Helmet_on

- about: small shield
  games: core
  does: A plain shield. It hinders spellcasting much less than the heavier shields do.
  tell:
    5.0.0: A wooden shield is this (base price {item:small shield.price}), or a shield of drain or shock resistance (base price {item:shield of drain resistance.price}).
  notes:
    - No shield can be worn with a two-handed weapon or while fighting with two weapons.
  source: do_wear.c canwearobj; spell.c percent_success

- about: shield of drain resistance
  games: 5.0.0
  does: Gives level drain resistance when worn. It is as light as a small shield, so it hinders spellcasting no more than one.
  tell: A wooden shield of base price {item:shield of drain resistance.price} is this or a shield of shock resistance.
  notes:
    - No shield can be worn with a two-handed weapon or while fighting with two weapons.
  source: do_wear.c canwearobj; spell.c percent_success; objects.h

- about: shield of shock resistance
  games: 5.0.0
  does: Gives shock resistance when worn. It is as light as a small shield, so it hinders spellcasting no more than one.
  tell: A wooden shield of base price {item:shield of shock resistance.price} is this or a shield of drain resistance.
  notes:
    - No shield can be worn with a two-handed weapon or while fighting with two weapons.
  source: do_wear.c canwearobj; spell.c percent_success; objects.h

- about: elven shield
  games: core
  does: A wooden shield with no magical power. It cuts your chance to cast most spells to a quarter or less.
  notes:
    - As elven armor, it is safe to enchant while +5 or lower; other armor only while +3 or lower.
    - No shield can be worn with a two-handed weapon or while fighting with two weapons.
  source: read.c seffects|seffect_enchant_armor; do_wear.c canwearobj; spell.c percent_success

- about:
    - Uruk-hai shield
    - orcish shield
    - large shield
    - dwarvish roundshield
  games: core
  does: An iron shield with no magical power. It cuts your chance to cast most spells to a quarter or less.
  notes:
    - No shield can be worn with a two-handed weapon or while fighting with two weapons.
  source: do_wear.c canwearobj; spell.c percent_success

- about: shield of reflection
  games: core
  does: "Gives reflection when worn: rays, dragon breath and Medusa's gaze bounce off you. It cuts your chance to cast most spells to a quarter or less."
  tell: It is always the polished silver shield.
  notes:
    - No shield can be worn with a two-handed weapon or while fighting with two weapons.
  source: do_wear.c canwearobj; spell.c percent_success; muse.c ureflects

- about: leather gloves
  games: core
  does: Plain gloves. Like any gloves, they let you pick up and wield a cockatrice corpse without turning to stone.
  tell: They are the only gloves with base price {item:leather gloves.price}.
  source:
    3.4.3 3.6.7 slashem: objects.c; do_wear.c Gloves_on; wield.c ready_weapon
    5.0.0: objects.h; do_wear.c Gloves_on; wield.c ready_weapon

- about: gauntlets of fumbling
  games: core
  does: "Make you fumble while worn: you trip and lose turns every 1 to 20 turns, and can fall down stairs. They are usually cursed."
  danger: They make you fumble, and are usually cursed. Falling down stairs while wielding a cockatrice corpse turns you to stone.
  cursed: Over 9 in 10 are generated cursed, and cannot be taken off until uncursed.
  risky: true
  source: mkobj.c mksobj|mksobj_init; do_wear.c Gloves_on; timeout.c nh_timeout; do.c goto_level

- about: gauntlets of power
  games: core
  does:
    vanilla: Raise your Strength to 25 while worn, whatever their enchantment. They are iron, so they hinder spellcasting.
    slashem: Raise your Strength to 18/** while worn, and each point of enchantment adds 1, up to 25 at +7. They are iron, so they hinder spellcasting.
  tell: They identify themselves when worn.
  notes:
    - Strength 25 is what it takes to throw Mjollnir.
    - slashem: A Valkyrie can safely enchant them while they are +5 or lower.
  source:
    vanilla: spell.c percent_success; attrib.c acurr; do_wear.c Gloves_on; dothrow.c throw_obj
    slashem: spell.c percent_success; attrib.c acurr; do_wear.c Gloves_on; dothrow.c throw_obj; read.c seffects

- about: gauntlets of dexterity
  games: core
  does: Add their enchantment to your Dexterity while worn. They do not hinder spellcasting.
  tell: They identify themselves when worn, unless they are +0.
  source: do_wear.c adj_abon

- about: gauntlets of swimming
  games: slashem
  does: Let you swim while worn, so you do not drown when you enter water. Your pack still gets wet.
  source: do_wear.c Gloves_on; trap.c drown

- about:
    - low boots
    - high boots
  games: core
  does: Plain leather boots with no magical power. They do not hinder spellcasting.
  source:
    3.4.3 3.6.7 slashem: objects.c; spell.c percent_success
    5.0.0: objects.h; spell.c percent_success

- about: iron shoes
  games: core
  does:
    3.4.3 3.6.7 slashem: Plain iron boots with no magical power. They hinder spellcasting a little.
    5.0.0: Iron boots that guard against spiked pits, bear traps, land mines and polymorph traps. They hinder spellcasting a little.
  notes:
    - 5.0.0: Iron footwear stops spiked pits' spikes and bear trap wounds, and cuts land mine damage to a quarter. A polymorph trap changes the footwear instead of you.
  source:
    3.4.3 3.6.7 slashem: objects.c; spell.c percent_success
    5.0.0: trap.c wearing_iron_shoes; objects.h; spell.c percent_success

- about: speed boots
  games: core
  does: Make you very fast while worn, which is faster than intrinsic speed.
  tell: They identify themselves when worn, unless you are already very fast. Jumping and water walking boots share their base price.
  source:
    3.4.3 3.6.7 slashem: objects.c; do_wear.c Boots_on
    5.0.0: objects.h; do_wear.c Boots_on

- about: water walking boots
  games: core
  does: Let you walk on water while worn. They also hold you up on lava, but burn away there unless fireproof.
  danger: Taking them off over water drops you in. Lava does 6d6 damage a step without fire resistance, and can kill you when the boots burn.
  tell: "They give no message when worn. Speed and jumping boots share their base price; try #jump to rule out jumping."
  source:
    3.4.3 3.6.7 slashem: objects.c; do_wear.c Boots_off; trap.c lava_effects
    5.0.0: objects.h; do_wear.c Boots_off; trap.c lava_effects

- about: jumping boots
  games: core
  does: "Let you #jump to a square up to 3 away in a straight line, or 2 diagonally, while worn."
  tell: "They give no message when worn, but #jump works. Speed and water walking boots share their base price."
  source:
    3.4.3 3.6.7 slashem: objects.c; apply.c jump
    5.0.0: objects.h; apply.c jump

- about: elven boots
  games: core
  does: Give stealth when worn, so that you do not wake sleeping monsters as you move.
  tell: They identify themselves when worn, unless you are already stealthy. Of the shuffled boots, only kicking boots share their base price.
  notes:
    - As elven armor, it is safe to enchant while +5 or lower; other armor only while +3 or lower.
  source: read.c seffects|seffect_enchant_armor; do_wear.c Boots_on

- about: kicking boots
  games: core
  does: Make your kicks count as martial arts and do 5 more damage, and make kicking doors open far easier.
  tell: They give no message when worn. Of the shuffled boots, only elven boots share their base price.
  notes:
    - They are iron, so they hinder spellcasting a little.
    - 5.0.0: Iron footwear stops spiked pits' spikes and bear trap wounds, and cuts land mine damage to a quarter. A polymorph trap changes the footwear instead of you.
  source:
    3.4.3 3.6.7 slashem: dokick.c kickdmg; dokick.c dokick
    5.0.0: trap.c wearing_iron_shoes; dokick.c kickdmg; dokick.c dokick

- about: fumble boots
  games: core
  does: "Make you fumble while worn: you trip and lose turns every 1 to 20 turns, and can fall down stairs. They are usually cursed."
  danger: They make you fumble, and are usually cursed. Falling down stairs while wielding a cockatrice corpse turns you to stone.
  cursed: Over 9 in 10 are generated cursed, and cannot be taken off until uncursed.
  tell: Boots of base price {item:fumble boots.price} are these or levitation boots; both are usually cursed.
  risky: true
  source: mkobj.c mksobj|mksobj_init; do_wear.c Boots_on; timeout.c nh_timeout; do.c goto_level

- about: levitation boots
  games: core
  does: "Make you levitate while worn: you cross water and floor traps, but cannot pick things up or go down stairs. They are usually cursed."
  danger: They are usually cursed, which leaves you floating, unable to pick things up or go down stairs.
  cursed: Over 9 in 10 are generated cursed, and cannot be taken off until uncursed.
  tell: They identify themselves when worn. Boots of base price {item:levitation boots.price} are these or fumble boots.
  risky: true
  source: mkobj.c mksobj|mksobj_init; do_wear.c Boots_on; do.c dodown
