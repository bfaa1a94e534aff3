- text: You have a strange feeling for a moment, then it passes.
  games: core
  means: 'A scroll or potion had nothing to act on: enchant or destroy armor with none worn, enchant weapon with none wielded, or detection that found nothing. You get this vague line while your score is under 2,000 (1,000 for a Wizard).'
  source: potion.c strange_feeling; exper.c more_experienced

- text: Your skin glows then fades.
  games: core
  means: A scroll of enchant armor, read with no armor on. It was wasted.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_enchant_armor

- text: Your skin feels warm for a moment.
  games: core
  means: 'From a scroll: enchant armor, read while blind with no armor on. From the protection spell: it can add no more AC for now.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects; spell.c cast_protection
    5.0.0: read.c seffect_enchant_armor; spell.c cast_protection

- text:
    - Your {item} feels warm for a moment.
    - Your {item} feel warm for a moment.
  games: core
  means: 'Enchant armor, read confused and blind: that piece is now erodeproof and repaired. If the scroll was cursed, it lost any proofing instead.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_enchant_armor

- text: Your weapon feels warm for a moment.
  games: core
  means: 'Enchant weapon, read confused and blind: your weapon is now erodeproof and repaired. If the scroll was cursed, it lost any proofing instead.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_enchant_weapon

- text:
    - Your {item} is covered by a shimmering golden shield!
    - Your {item} is covered by a shimmering {color} shield!
    - Your {item} are covered by a shimmering golden shield!
    - Your {item} are covered by a shimmering {color} shield!
    - Your {item} is covered by a shimmering golden layer!
  games: core
  means: 'A noncursed scroll of enchant armor or enchant weapon, read confused: the item is now erodeproof (rustproof, fireproof) and repaired. Its enchantment is unchanged.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_enchant_armor

- text:
    - Your {item} is covered by a mottled black glow!
    - Your {item} are covered by a mottled black glow!
  games: core
  means: 'A cursed scroll of enchant armor, read confused: that piece lost any erodeproofing. It is not cursed by this.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_enchant_armor

- text:
    - Your {item} is covered by a mottled purple glow!
    - Your {item} are covered by a mottled purple glow!
  games: core
  means: 'A cursed scroll of enchant weapon, read confused: your weapon lost any erodeproofing. It is not cursed by this.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_enchant_armor

- text:
    - Your {item} looks as good as new!
    - Your {item} look as good as new!
    - Your {item} feels as good as new!
    - Your {item} feel as good as new!
  games: core
  means: 'Its rust, burns or corrosion are gone: from enchant armor or enchant weapon read confused, which also erodeproofs it, or from your god''s favor.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects; pray.c pleased
    5.0.0: read.c seffect_enchant_armor; pray.c pleased

- text:
    - Your {item} glows silver for a moment.
    - Your {item} glow silver for a moment.
  games: core
  means: 'A scroll of enchant armor: that piece gained +1, and is not cursed now.'
  source: read.c p_glow2

- text:
    - Your {item} glows silver for a while.
    - Your {item} glow silver for a while.
  games: core
  means:
    3.4.3 3.6.7 slashem: 'A blessed scroll of enchant armor: that piece gained +2 or more, and is now blessed.'
    5.0.0: 'A scroll of enchant armor: that piece gained +2 or more, and is not cursed now. An uncursed scroll can do this too.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_enchant_armor

- text:
    - Your {item} glows black for a moment.
    - Your {item} glow black for a moment.
  games: core
  means:
    3.4.3 3.6.7 slashem: 'A cursed scroll: enchant armor (that piece got -1 and is now cursed) or enchant weapon (your weapon got -1, but is not cursed by it).'
    5.0.0: 'A cursed scroll: enchant armor (that piece lost 1 and is now cursed) or enchant weapon (your weapon got -1, but is not cursed by it). A crystal ball was cursed and emptied by cursed charging.'
  source: read.c p_glow2; wield.c chwepon

- text:
    - Your {item} glows black for a while.
    - Your {item} glow black for a while.
  games: 5.0.0
  means: 'A cursed scroll of enchant armor: that piece lost 2 or more points of enchantment and is now cursed.'
  source: read.c seffect_enchant_armor

- text:
    - Your {item} violently glows silver for a moment.
    - Your {item} violently glows silver for a while.
    - Your {item} violently glows blue for a moment.
    - Your {item} violently glows blue for a while.
    - Your {item} violently glow silver for a moment.
    - Your {item} violently glow silver for a while.
    - Your {item} violently glow blue for a moment.
    - Your {item} violently glow blue for a while.
  games: core
  means: Enchant armor (silver) or enchant weapon (blue) added nothing, as the item is already enchanted very high. It survived, but another scroll will probably destroy it.
  source:
    3.4.3 3.6.7 slashem: read.c p_glow2; read.c seffects; wield.c chwepon
    5.0.0: read.c p_glow2; read.c seffect_enchant_armor; wield.c chwepon

- text:
    - Your {item} glows blue for a moment.
    - Your {item} glow blue for a moment.
  games: core
  means:
    3.4.3 3.6.7 slashem: 'A wielded weapon: enchant weapon gave it +1 and uncursed it. A wand or tool: it was charged; a wand now has at least 8 charges (15 if it takes no direction, 3 if wishing), and a tool had blessed charging.'
    5.0.0: 'A wielded weapon: enchant weapon gave it +1 and uncursed it. A wand or tool: it was charged; a wand now has at least 8 charges (15 if it takes no direction), and a tool had blessed charging.'
  source: wield.c chwepon; read.c recharge; read.c p_glow2

- text:
    - Your {item} glows blue for a while.
    - Your {item} glow blue for a while.
  games: core
  means: 'A blessed scroll of enchant weapon: your weapon gained +2 or more, and is not cursed now.'
  source: wield.c chwepon

- text:
    - Your {item} vibrates for a moment.
    - Your {item} vibrates for a while.
    - Your {item} vibrate for a moment.
    - Your {item} vibrate for a while.
  games: core
  means: 'You are blind, so the color is hidden. Armor: enchant armor changed it by 1 (a moment) or more (a while), down if the scroll was cursed. A wand or tool: it was charged.'
  source:
    3.4.3 3.6.7 slashem: read.c p_glow2; read.c seffects
    5.0.0: read.c p_glow2; read.c seffect_enchant_armor

- text: Your hands twitch.
  games: core
  means: A noncursed scroll of enchant weapon, read with no weapon wielded. It was wasted.
  source: wield.c chwepon

- text: Your hands itch.
  games: core
  means: A cursed scroll of enchant weapon, read with no weapon wielded. No harm done.
  source: wield.c chwepon

- text: Your right hand itches!
  games: core
  means: You enchanted Magicbane, and it is now +0 or better. It is only a reminder that enchantment changes its special attacks.
  source: wield.c chwepon

- text: Your {item} is much sharper now.
  games: 3.6.7 5.0.0
  means: A noncursed scroll of enchant weapon turned your worm tooth into a crysknife.
  source: wield.c chwepon

- text: Your weapon seems sharper now.
  games: 3.4.3 slashem
  means: A noncursed scroll of enchant weapon turned your worm tooth into a crysknife.
  source: wield.c chwepon

- text: Your {item} is much duller now.
  games: 3.6.7 5.0.0
  means: A cursed scroll of enchant weapon turned your crysknife back into a worm tooth.
  source: wield.c chwepon

- text: Your weapon seems duller now.
  games: 3.4.3 slashem
  means: A cursed scroll of enchant weapon turned your crysknife back into a worm tooth.
  source: wield.c chwepon

- text: Your right hand tingles.
  games: 3.6.7 5.0.0
  means: A noncursed scroll of enchant weapon, read blind, uncursed the non-weapon that was welded to your hand.
  source: wield.c chwepon

- text: Your {item} glows with {color} aura.
  games: 3.6.7 5.0.0
  means: 'Amber, after reading: enchant weapon uncursed the non-weapon welded to your hand. After a dip while hallucinating: holy water blessed the item, or unholy water cursed it.'
  source: wield.c chwepon; potion.c H2Opotion_dip

- text: Your bones itch.
  games: core
  means: A scroll of destroy armor, read confused with no armor on. Nothing happened.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_destroy_armor

- text:
    - Your {item} glows purple for a moment.
    - Your {item} glow purple for a moment.
  games: core
  means: A scroll of destroy armor, read confused. If the scroll was cursed, that piece is now erodeproof; otherwise it lost any proofing.
  source:
    3.4.3 3.6.7 slashem: read.c p_glow2; read.c seffects
    5.0.0: read.c p_glow2; read.c seffects; read.c seffect_destroy_armor

- text:
    - Your {item} vibrates.
    - Your {item} vibrate.
  games: core
  means: 'A cursed scroll of destroy armor on cursed armor: the piece stays on but loses 1 enchantment, and you are stunned for 10 to 19 turns.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffects; read.c seffect_destroy_armor

- text: Your hands begin to glow red.
  games: core
  means:
    3.4.3 3.6.7 slashem: 'A noncursed scroll of confuse monster, or the spell: your next melee hit will confuse the monster. From an unknown scroll, it was uncursed.'
    5.0.0: 'A noncursed scroll of confuse monster, or the spell: your next few melee hits will confuse the monster. From an unknown scroll, it was uncursed.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_confuse_monster

- text:
    - Your hands glow a brilliant red.
    - Your hands glow an even more brilliant red.
    - Your hands tingle very sharply.
    - Your hands tingle even more sharply.
  games: core
  means: 'A blessed scroll of confuse monster, or the spell cast skilled: your next several melee hits will confuse the monster.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffects; read.c seffect_confuse_monster

- text:
    - Your hands tingle.
    - Your hands tingle even more.
  games: core
  means: 'Confuse monster, by uncursed scroll or spell: one or more further melee hits will confuse the monster.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_confuse_monster

- text: The red glow of your hands intensifies.
  games: 5.0.0
  means: 'Confuse monster, by uncursed scroll or spell: one or more further melee hits will confuse the monster.'
  source: read.c seffect_confuse_monster

- text: Your hands begin to glow red even more.
  games: 3.4.3 3.6.7 slashem
  means: 'Confuse monster, by uncursed scroll or spell: one or more further melee hits will confuse the monster.'
  source: read.c seffects

- text:
    - Your hands begin to glow purple.
    - Your hands begin to tingle.
  games: core
  means: 'An uncursed scroll of confuse monster, read confused: you stay confused up to 100 turns longer.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_confuse_monster

- text:
    - A red glow surrounds your head.
    - A faint buzz surrounds your head.
  games: core
  means: 'A blessed scroll of confuse monster, read confused: your confusion is cured.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_confuse_monster

- text: You hear maniacal laughter close by.
  games: core
  means: 'A noncursed scroll of scare monster, with non-tame monsters in view: those that did not resist flee. Others of its kind are best dropped and stood on, not read.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_scare_monster

- text: You hear maniacal laughter in the distance.
  games: core
  means: A noncursed scroll of scare monster, or the cause fear spell, with no monster but pets in view. Nothing happened. The scroll is best dropped and stood on, not read.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_scare_monster

- text: You hear sad wailing close by.
  games: core
  means: 'A scroll of scare monster, cursed or read confused: monsters in view woke, were freed from paralysis and stopped fleeing.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_scare_monster

- text: You hear sad wailing in the distance.
  games: core
  means: A scroll of scare monster, cursed or read confused, with no monster but pets in view. No harm done.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_scare_monster

- text:
    - The scroll turns to dust as you pick it up.
    - The scrolls turn to dust as you pick them up.
  games: core
  means: It was scare monster, either cursed or uncursed and picked up before. Name that kind now. Stand on such a scroll instead of lifting it.
  source: pickup.c pickup_object

- text:
    - This scroll seems to be blank.
    - You don't remember there being any magic words on this scroll.
  games: core
  means: A scroll of blank paper. It is not used up, and a magic marker can write on it.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_blank_paper

- text:
    - You feel like someone is helping you.
    - You feel in touch with the Universal Oneness.
  games: core
  means: Remove curse. Uncursed, it uncurses what you wear and wield, and loadstones; blessed, your whole pack. It also ends punishment. If "The scroll disintegrates." follows, it was cursed and uncursed nothing.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_remove_curse

- text:
    - You feel like you need some help.
    - You feel the power of the Force against you!
  games: core
  means: 'Remove curse, read confused: each uncursed item that you wear or wield (your whole pack, if it was blessed) has a 1 in 4 chance of being blessed and 1 in 4 of being cursed. A cursed scroll does neither.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_remove_curse

- text: The scroll disintegrates.
  games: core
  means: The scroll of remove curse was cursed, and uncursed nothing. It still ends punishment, unless you were confused.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_remove_curse

- text: Nothing interesting happens.
  games: 3.6.7 5.0.0
  means: 'From reading: a scroll of taming, or charm monster, with no monster in range. It reaches only adjacent squares, or 5 squares if you are confused.'
  source:
    3.6.7: read.c seffects
    5.0.0: read.c seffect_taming

- text: Nothing interesting seems to happen.
  games: 3.6.7 5.0.0
  means: 'A scroll of taming, or charm monster, changed nothing: the monsters in range resisted, cannot be tamed or were already tame.'
  source:
    3.6.7: read.c seffects
    5.0.0: read.c seffect_taming

- text:
    - The neighborhood is friendlier.
    - The neighborhood seems friendlier.
  games: 3.6.7 5.0.0
  means: A noncursed scroll of taming, or charm monster, made at least one nearby monster tame or peaceful. "Seems" means that you could not see it.
  source:
    3.6.7: read.c seffects
    5.0.0: read.c seffects; read.c seffect_taming

- text:
    - The neighborhood is {any}.
    - The neighborhood seems {any}.
  games: 3.6.7 5.0.0
  means: If it is "unfriendlier", a cursed scroll of taming angered a peaceful monster nearby.
  source:
    3.6.7: read.c seffects
    5.0.0: read.c seffects; read.c seffect_taming

- text: You have found a scroll of genocide!
  games: core
  means: Blessed, it asks for a class and wipes out all of it; uncursed, one species; cursed, it creates several of the species named. Never name your own race or role. Uncursed and read confused, it kills you.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_genocide

- text: Wiped out all {monster}.
  games: core
  means: 'That species is genocided: every one dies, and no more will be made.'
  source: read.c do_class_genocide

- text: Sent in some {monster}.
  games: core
  means: 'The scroll of genocide was cursed: it created several of that monster around you instead of wiping them out.'
  source: read.c do_genocide

- text:
    - '"No, mortal!  That will not be done."'
    - 'A thunderous voice booms through the caverns:'
  games: core
  means: That monster cannot be genocided. Name another; you get five tries in all.
  source: read.c do_genocide

- text:
    - Such creatures do not exist in this world.
    - Such creatures no longer exist in this world.
  games: core
  means: 'At the genocide prompt: the name was not understood ("do not"), or that species is already gone ("no longer"). Try again; you get five tries in all.'
  source: read.c do_genocide

- text: You feel dead inside.
  games: core
  means: You genocided your own role or race while polymorphed. You die as soon as you return to your own form, so keep polymorphed; unchanging holds the form.
  source:
    3.4.3 slashem: read.c do_class_genocide
    3.6.7: read.c seffects; polyself.c udeadinside
    5.0.0: read.c do_class_genocide; polyself.c udeadinside

- text: A lit field surrounds you!
  games: core
  means: 'Light: a noncursed scroll of light, a wand of light or the spell.'
  source: read.c litroom

- text: A lit field briefly surrounds you!
  games: 5.0.0
  means: 'Light: a noncursed scroll of light, a wand of light or the spell.'
  source: read.c litroom

- text:
    - You are surrounded by darkness!
    - It seems even darker in here than before.
  games: core
  means:
    3.4.3 3.6.7 slashem: 'A cursed scroll of light, or one read confused: the area goes dark and your lamps are put out.'
    5.0.0: 'A cursed scroll of light: the area goes dark and your lamps are put out.'
  source: read.c litroom

- text: The ambient light seems dimmer.
  games: 5.0.0
  means: 'A cursed scroll of light: the area goes dark and your lamps are put out. Sunsword or gold dragon armor still shines, but may have lost its blessing or been cursed.'
  source: read.c litroom

- text: Lights appear all around you!
  games: 5.0.0
  means: 'A scroll of light, read confused: it made tame, cancelled yellow lights, or black lights if it was cursed.'
  source: read.c seffect_light

- text: Tiny lights sparkle in the air momentarily.
  games: 5.0.0
  means: A scroll of light, read confused, when the yellow or black lights it would make are genocided or extinct.
  source: read.c seffect_light

- text: You identify this as an identify scroll.
  games: core
  means:
    3.4.3 3.6.7 slashem: A scroll of identify, read confused. It identified only itself.
    5.0.0: A scroll of identify, read confused or cursed and still unknown. It identified only itself.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_identify

- text: This is an identify scroll.
  games: core
  means: 'Identify: uncursed, usually one item; blessed, 1 to 4 items, or your whole pack 1 time in 5.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_identify

- text: You feel charged up!
  games: core
  means:
    3.4.3 slashem: 'A scroll of charging, read confused: your energy is refilled, and its maximum rises if it was already full.'
    3.6.7 5.0.0: 'A scroll of charging, read confused: your energy is refilled, and its maximum rises if it was full or nearly so.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_charging

- text: You feel discharged.
  games: 3.6.7 5.0.0
  means: 'A cursed scroll of charging, read confused: your energy is now 0. It comes back as usual.'
  source:
    3.6.7: read.c seffects
    5.0.0: read.c seffect_charging

- text: This is a charging scroll.
  games: core
  means: Pick a wand, a chargeable ring or a tool. A wand of wishing explodes if it has been recharged before or still has 3 charges; other wands risk it more with each recharge. A cursed scroll drains the item.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_charging

- text: Your {item} glows briefly.
  games: core
  means:
    3.4.3 3.6.7 slashem: 'It was charged: a wand now has more charges, but under 8 (15 if it takes no direction, 3 if wishing); a tool had uncursed charging.'
    5.0.0: 'It was charged: a wand now has more charges, but under 8 (15 if it takes no direction); a tool had uncursed charging.'
  source: read.c p_glow1; read.c recharge

- text: Your {item} vibrates briefly.
  games: core
  means: Cursed charging drained it to 0 charges. If you are blind, it can instead be a normal, successful charge.
  source: read.c stripspe; read.c p_glow1

- text: Your {item} glows white for a moment.
  games: core
  means: Uncursed charging brought your magic marker, tinning kit or camera to at least 50 charges. A marker can be recharged only once.
  source: read.c p_glow2; read.c recharge

- text:
    - Your {item} vibrates feebly for a moment.
    - Your {item} glows feebly blue for a moment.
  games: 5.0.0
  means: Charging added one charge to a wand of wishing. A second recharge would explode it.
  source: read.c p_glow3; read.c recharge

- text: Your {item} spins clockwise for a moment.
  games: core
  means: 'Charging raised the ring''s enchantment: by 1, or by 1 to 3 if blessed. It is a chargeable kind, such as protection or increase damage.'
  source: read.c recharge

- text: Your {item} spins {any} for a moment.
  games: core
  means: 'Counterclockwise: cursed charging lowered the ring''s enchantment by 1 or 2.'
  source: read.c recharge

- text: Your {item} pulsates momentarily, then explodes!
  games: core
  means: Charging destroyed the ring. The chance is its enchantment in 7, and certain at -5 or lower.
  source: read.c recharge

- text: Your {item} vibrates violently and explodes!
  games: 3.6.7 5.0.0
  means: The wand is destroyed. Charging does this to a wand of wishing that was recharged before or had 3 charges, and to others 1, 8, 27, 64... times in 343 after 1, 2, 3, 4... recharges.
  source: read.c wand_explode

- text: Your {item} vibrates violently, and explodes!
  games: 3.4.3 slashem
  means: The wand is destroyed. Charging does this to a wand of wishing that was recharged before or had 3 charges, and to others 1, 8, 27, 64... times in 343 after 1, 2, 3, 4... recharges.
  source:
    3.4.3: read.c wand_explode
    slashem: read.c recharge

- text: Your marker seems permanently dried out.
  games: core
  means: A magic marker can be recharged only once, and this one has been. The charging was wasted.
  source: read.c recharge

- text: You have a feeling of loss.
  games: core
  means: That item cannot be charged, so the charging was wasted.
  source: read.c recharge

- text: A map coalesces in your mind!
  games: core
  means: 'Magic mapping, by scroll or spell: the level is mapped. A blessed scroll also shows secret doors.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_magic_mapping

- text: Unfortunately, you can't grasp the details.
  games: core
  means: 'The scroll of magic mapping was cursed: the map has holes in it.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_magic_mapping

- text:
    - Your mind is filled with crazy lines!
    - Your head spins in bewilderment.
    - Wow!  Modern art.
    - Your head spins as {any} blocks the spell!
  games: core
  means: Magic mapping on a level that cannot be mapped. You are confused for up to 30 turns.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_magic_mapping

- text:
    - Who was that Maud person anyway?
    - Thinking of Maud you forget everything else.
    - Your mind releases itself from mundane concerns.
    - As your mind turns inward on itself, you forget everything else.
  games: core
  means:
    3.4.3 3.6.7 slashem: A scroll of amnesia. You forgot this level's map, perhaps other maps and identified items and, unless it was blessed, perhaps spells. Name the scroll.
    5.0.0: A scroll of amnesia. You lost some weapon skill training and, unless it was blessed, may have forgotten spells. Maps and identified items are kept. Name the scroll.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_amnesia

- text: The scroll erupts in a tower of flame!
  games: core
  means: 'A scroll of fire: a small blast on you and the squares around you, which can burn scrolls, potions and books. It cures sliming.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_fire

- text:
    - The scroll catches fire and you burn your hands.
    - Oh, look, what a pretty fire in your hands.
    - You feel a pleasant warmth in your hands.
  games: core
  means: 'A scroll of fire, read confused: 1 damage, or none with fire resistance. There is no blast, so it does not cure sliming.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_fire

- text: The water around you vaporizes violently!
  games: core
  means: A scroll of fire, read underwater.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_fire

- text:
    - This is a scroll of fire!
    - Where do you want to center the explosion?
  games: 3.6.7 5.0.0
  means: 'A blessed scroll of fire: pick a spot in view nearby for a 3 by 3 blast of five times the usual damage. Keep it 2 squares from you. A spot out of range puts it on you.'
  source:
    3.6.7: read.c seffects
    5.0.0: read.c seffect_fire

- text: The {surface} rumbles above you!
  games: core
  means: 'A scroll of earth, not blessed: a boulder falls on you and, if it was uncursed, on the squares around you. Confused, you get rocks. In Sokoban it costs 1 Luck.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_earth

- text: The {surface} rumbles around you!
  games: core
  means: 'A blessed scroll of earth: boulders fall on the squares around you, but not on you. Confused, you get rocks. In Sokoban it costs 1 Luck.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_earth

- text: Your iron ball gets heavier.
  games: core
  means: You were punished while already punished, so the ball weighs more. Noncursed remove curse frees you.
  source: read.c punish

- text: A ball and chain appears, then falls away.
  games: core
  means: Punishment, by scroll or god, but your present form cannot be chained.
  source: read.c punish

- text:
    - You have found a scroll of stinking cloud!
    - Where do you want to center the cloud?
  games: core
  means: Pick a spot in view within about 5 squares. The cloud blinds and poisons what breathes in it, you too, and anger at it falls on you. Escape cancels it, and the scroll is lost.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_stinking_cloud; read.c do_stinking_cloud

- text: Where do you want to center the stinking cloud?
  games: 3.6.7 5.0.0
  means: Pick a spot in view within about 5 squares. The cloud blinds and poisons what breathes in it, you too, and anger at it falls on you. Escape cancels it, and the scroll is lost.
  source:
    3.6.7: read.c seffects
    5.0.0: read.c do_stinking_cloud

- text: You smell rotten eggs.
  games: 3.4.3 3.6.7 slashem
  means: You aimed a scroll of stinking cloud too far away or out of sight. It was wasted.
  source:
    3.4.3 slashem: read.c seffects
    3.6.7: read.c is_valid_stinking_cloud_pos

- text:
    - The scroll crumbles with a whiff of rotten eggs.
    - Ugh... someone cut the cheese.
  games: 5.0.0
  means: You aimed a scroll of stinking cloud too far away or out of sight. It was wasted.
  source: read.c do_stinking_cloud

- text: Being confused, you mispronounce the magic words...
  games: 3.6.7 5.0.0
  means: You read the scroll while confused, so it has its confused effect, which for most scrolls is a different one.
  source: read.c doread

- text: Being so trippy, you screw up...
  games: core
  means: You read the scroll while confused, so it has its confused effect, which for most scrolls is a different one.
  source: read.c doread

- text: This seems to be junk mail addressed to the finder of the Eye of Larn.
  games: core
  means: A scroll of mail that no mail daemon brought. It does nothing.
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_mail

- text: This scroll is marked "postage due".
  games: 3.6.7
  means: A scroll of mail that no mail daemon brought. It does nothing.
  source: read.c seffects

- text:
    - You feel materially poor.
    - You feel worried about your future financial situation.
  games: core
  means: A noncursed scroll of gold detection found no gold on this level but what you carry. Read confused, that scroll finds traps and portals.
  source: detect.c gold_detect

- text:
    - You feel very greedy, and sense gold!
    - You notice some gold between your feet.
  games: core
  means: A noncursed scroll of gold detection. Read confused, it finds traps and magic portals instead.
  source: detect.c gold_detect

- text: You feel entrapped.
  games: core
  means: 'Trap detection: a noncursed scroll of gold detection read confused, or a crystal ball. The map shows this level''s traps and magic portals.'
  source:
    3.4.3 3.6.7 slashem: detect.c trap_detect
    5.0.0: detect.c display_trap_map

- text: You feel very greedy.
  games: core
  means: 'A cursed scroll of gold detection: what it shows as gold (or, if you hallucinate, as objects) is really this level''s traps.'
  source:
    3.4.3 3.6.7 slashem: detect.c trap_detect
    5.0.0: detect.c display_trap_map

- text: Your toes itch.
  games: core
  means:
    3.4.3 slashem: A crystal ball, or a scroll of gold detection that was cursed or read confused, found a trap only where you are.
    3.6.7 5.0.0: A crystal ball, or a scroll of gold detection that was cursed or read confused, found a trap only where you are, or on a box that you carry.
  source: detect.c trap_detect

- text: Your toes stop itching.
  games: core
  means: A scroll of gold detection, cursed or read confused, found no traps on this level.
  source: detect.c trap_detect

- text:
    - Your nose twitches.
    - You sense a lack of food nearby.
    - You sense a lack of {any} nearby.
  games: core
  means: Food detection found nothing on this level. Cursed or confused, it looks for potions.
  source: detect.c food_detect

- text:
    - Your nose twitches then starts to tingle.
    - Your nose starts to tingle.
    - Your nose starts to tingle and you smell food.
    - Your nose starts to tingle and you smell {any}.
    - Your nose continues to tingle and you smell food.
    - Your nose continues to tingle and you smell {any}.
  games: core
  means: 'A blessed scroll of food detection, or the spell cast skilled: you will be warned once before you eat something dangerous.'
  source: detect.c food_detect

- text:
    - Your nose tingles and you smell food.
    - You smell food nearby.
  games: core
  means: 'An uncursed scroll of food detection: the map shows this level''s food.'
  source: detect.c food_detect

- text: Your nose tingles and you smell {any}.
  games: core
  means: A scroll of food detection. If what you smell is "something", it was cursed or read confused, and the map shows potions.
  source: detect.c food_detect

- text: Do you wish to teleport?
  games: 3.4.3 3.6.7
  means: A blessed scroll of teleportation, read without teleport control. You may decline, but the scroll is gone.
  source:
    3.4.3: read.c seffects; teleport.c dotele
    3.6.7: teleport.c scrolltele

- text: Your marker is too dry to write that!
  games: core
  means: 'The marker has under half of that item''s base ink cost. No ink or paper was lost: write something cheaper, or recharge it.'
  source: write.c dowrite

- text:
    - Your marker dries out!
    - The scroll is now useless and disappears!
    - The spellbook is left unfinished and your writing fades.
  games: core
  means: 'The ink ran out as you wrote: the marker is at 0 and you get nothing. A blank scroll is lost; a blank book is kept. Writing costs between half and all of the item''s base ink cost.'
  source: write.c dowrite

- text: You don't know how to write that.
  games: 3.6.7 5.0.0
  means:
    3.6.7: You tried to write a kind that you have not identified, and failed the Luck roll. The ink is spent, and a scroll is lost. Wizards and high Luck have better odds.
    5.0.0: You tried to write a kind that you have not identified, and failed the Luck roll. The ink is spent, and a scroll is lost. High Luck gives better odds, and so does being a Wizard, for scrolls only.
  source: write.c dowrite

- text: You don't know how to write that!
  games: 3.4.3 slashem
  means: You tried to write a kind that you have not identified, and failed the Luck roll. The ink is spent, and a scroll is lost. Wizards and high Luck have better odds.
  source: write.c dowrite

- text:
    - 'You write in your best handwriting:  "My Diary", but it quickly fades.'
    - You write "{any} was here!" and the scroll disappears.
  games: core
  means:
    3.4.3 3.6.7 slashem: You tried to write a kind that you have not identified, and failed the Luck roll. The ink is spent, and a scroll is lost. Wizards and high Luck have better odds.
    5.0.0: You tried to write a kind that you have not identified, and failed the Luck roll. The ink is spent, and a scroll is lost. High Luck gives better odds, and so does being a Wizard, for scrolls only.
  source: write.c dowrite

- text: You fail to write the scroll correctly and it disappears.
  games: 3.6.7 5.0.0
  means: Writing while blind often fails, less so with high Luck. The ink and the scroll are lost.
  source: write.c dowrite

- text: The spellbook warps strangely, then turns {color}.
  games: core
  means: You wrote the spellbook successfully, and it took on that spell's appearance.
  source: write.c dowrite

- text: You feel threatened.
  games: core
  means: 'From a potion or spell: monster detection found no monsters. From a spellbook: you failed to read it, and the level''s monsters woke. From a throne: they woke, and your Luck is negative.'
  source:
    3.4.3 3.6.7 slashem: spell.c cursed_book; detect.c monster_detect; sit.c dosit
    5.0.0: spell.c cursed_book; detect.c monster_detect; sit.c throne_sit_effect

- text: These runes were just too much to comprehend.
  games: core
  means: 'You failed to read a spellbook of level 5 or more: it was cursed or too hard. You are confused for 16 to 22 turns.'
  source: spell.c cursed_book

- text: The book was coated with contact poison!
  games: core
  means: You failed to read a spellbook of level 6 or more. Without gloves you lose Strength and up to 10 HP (less with poison resistance); gloves take it instead, and may corrode.
  source: spell.c cursed_book

- text:
    - As you read the book, it radiates explosive energy in your face!
    - The book radiates explosive energy, but you are unharmed!
  games: core
  means: You failed to read a level 7 spellbook, and it is destroyed. It does 7 to 25 damage unless you have magic resistance.
  source: spell.c cursed_book

- text: You notice you have no gold!
  games: 3.4.3 5.0.0 slashem
  means: A throne or a misread spellbook took all the gold in your open inventory, for good. Gold in a bag is safe.
  source: sit.c take_gold

- text: You notice you have no money!
  games: 3.6.7
  means: A throne or a misread spellbook took all the gold in your open inventory, for good. Gold in a bag is safe.
  source: sit.c take_gold

- text: You feel a strange sensation.
  games: core
  means: 'From a throne or a misread spellbook: it tried to take your gold, and you carried none in the open.'
  source: sit.c take_gold

- text: The spellbook crumbles to dust!
  games: core
  means: You failed to read it, as it was cursed or too hard for your Intelligence and level; 1 failure in 3 destroys the book. A blessed book never fails.
  source: spell.c study_book

- text:
    - This spellbook is very difficult to comprehend.  Continue?
    - This spellbook is difficult to comprehend.  Continue?
  games: 3.6.7 5.0.0
  means: A Wizard's warning that this uncursed book may fail. Plain "difficult" is a 60 to 95% chance of success; "very difficult" is 55% or less. Failure leaves you helpless, so answer no unless it is safe.
  source: spell.c study_book

- text:
    - This spellbook is very difficult to comprehend. Continue?
    - This spellbook is difficult to comprehend. Continue?
  games: 3.4.3 slashem
  means: A Wizard's warning that this uncursed book may fail. Plain "difficult" is a 60 to 95% chance of success; "very difficult" is 55% or less. Failure leaves you helpless, so answer no unless it is safe.
  source: spell.c study_book

- text:
    - Being confused you have difficulties in controlling your actions.
    - You accidentally tear the spellbook to pieces.
  games: core
  means: Reading a spellbook while confused destroys it 1 time in 3.
  source: spell.c confused_book

- text:
    - You find yourself reading the first line over and over again.
    - You find yourself reading the next line over and over again.
  games: core
  means: You cannot learn a spell while confused. The book survived, but each such try destroys it 1 time in 3.
  source: spell.c confused_book

- text: This spellbook is too faint to be read any more.
  games: vanilla
  means: The book has been read or polymorphed too often, and is now blank. You learned nothing; a magic marker can write on it.
  source: spell.c learn

- text: This spellbook is too faint to be read anymore.
  games: slashem
  means: The book has been read or polymorphed too often, and is now blank. You learned nothing; a magic marker can write on it.
  source: spell.c learn

- text: This spellbook is too faint to read even once.
  games: 3.6.7 5.0.0
  means: The book has been read or polymorphed too often, and is now blank. You learned nothing; a magic marker can write on it.
  source: spell.c learn

- text: This spellbook is all blank.
  games: core
  means: A spellbook of blank paper. A magic marker can write a spell in it.
  source: spell.c study_book

- text: This book is so dull that you can't keep your eyes open.
  games: 3.6.7 5.0.0
  means: A "dull" spellbook put you to sleep, whatever its spell is. Sleep resistance prevents it, and high Wisdom makes it rarer.
  source: spell.c study_book

- text: You know {any} quite well already.
  games: core
  means:
    3.4.3 3.6.7 slashem: You still remember that spell well, so the reading did nothing. Reread it when it is close to being forgotten.
    5.0.0: You still remember that spell well, so you are asked whether to reread it anyway.
  source:
    3.4.3 3.6.7 slashem: spell.c learn
    5.0.0: spell.c study_book

- text: Your knowledge of {any} is keener.
  games: vanilla
  means: You reread the book and refreshed the spell, for 20,000 turns.
  source: spell.c learn

- text: Your knowledge of that spell is keener.
  games: slashem
  means: You reread the book and refreshed the spell.
  source: spell.c learn

- text: Your knowledge of {any} is restored.
  games: 3.6.7 5.0.0
  means: You reread the book and refreshed the spell, for 20,000 turns.
  source: spell.c learn

- text:
    - Your knowledge of this spell is twisted.
    - It invokes nightmarish images in your mind...
  games: core
  means: You cast a forgotten spell, which confuses or stuns you. Reread its book to get it back.
  source:
    3.4.3 3.6.7 slashem: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- text: You strain to recall the spell.
  games: core
  means: You will forget this spell within 100 turns. Reread its book.
  source:
    3.4.3 3.6.7 slashem: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- text: You have difficulty remembering the spell.
  games: 3.6.7 5.0.0
  means: You will forget this spell within 500 turns. Reread its book.
  source:
    3.6.7: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- text: Your knowledge of this spell is growing faint.
  games: core
  means: You will forget this spell within 1,000 turns. Reread its book.
  source:
    3.4.3 3.6.7 slashem: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- text: Your recall of this spell is gradually fading.
  games: 3.6.7 5.0.0
  means: You will forget this spell within 2,000 turns. Rereading its book now renews it.
  source:
    3.6.7: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- text: You fail to cast the spell correctly.
  games: core
  means: You failed the spell's success roll, or are confused, which always fails. Metal armor and shields raise the failure rate; Intelligence or Wisdom, level and skill lower it.
  source:
    3.4.3 3.6.7 slashem: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- text: You are too hungry to cast that spell.
  games: core
  means: You have 10 nutrition or less. Eat first; only detect food can be cast.
  source:
    3.4.3 3.6.7 slashem: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- text: You lack the strength to cast spells.
  games: core
  means:
    3.4.3 slashem: Casting needs Strength 4 or more.
    3.6.7 5.0.0: Casting needs Strength 4 or more, except for restore ability.
  source:
    3.4.3 3.6.7 slashem: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- text: Your concentration falters while carrying so much stuff.
  games: core
  means: You are Overtaxed or worse. Drop something to cast.
  source:
    3.4.3 3.6.7 slashem: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- text: Your arms are not free to cast!
  games: core
  means: A cursed two-handed weapon, or a cursed weapon and a cursed shield, hold both your hands. Uncurse one.
  source:
    3.4.3 slashem: spell.c spelleffects
    3.6.7 5.0.0: spell.c rejectcasting

- text: You are too impaired to cast a spell.
  games: 3.6.7 5.0.0
  means: You cannot cast while stunned.
  source: spell.c rejectcasting

- text: You feel the amulet draining your energy away.
  games: core
  means: You carry the real Amulet of Yendor, which makes each spell cost extra energy.
  source:
    3.4.3 3.6.7 slashem: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- text:
    - You don't have enough energy to cast that spell yet.
    - You don't have enough energy to cast that spell anymore.
  games: 5.0.0
  means: Your energy is full, but its maximum is below the spell's cost of 5 per spell level. Resting will not help.
  source: spell.c spelleffects_check

- text:
    - The air around you begins to shimmer with a golden haze.
    - The golden haze around you becomes more dense.
  games: core
  means: The protection spell improved your AC. It wears off a point at a time.
  source: spell.c cast_protection

- text: You sense a pointy hat on top of your head.
  games: core
  means: Your cornuthaum blocks clairvoyance, as you are not a Wizard.
  source: spell.c spelleffects

- text: The runes appear scrambled.  You can't read them!
  games: core
  means: The Book of the Dead is cursed, so the invocation failed. Uncurse it and try again.
  source: spell.c deadbook

- text: The Book seems to be ignoring you!
  games: 5.0.0
  means: The Book of the Dead is cursed, so the invocation failed. Uncurse it and try again.
  source: spell.c deadbook

- text: You hear a faint chime...
  games: core
  means: You read the Book of the Dead on the vibrating square without the Bell of Opening.
  source: spell.c deadbook

- text: Vlad's doppelganger is amused.
  games: core
  means: You read the Book of the Dead on the vibrating square without the Candelabrum of Invocation.
  source: spell.c deadbook

- text: A chill runs down your spine.
  games: core
  means: 'From the Book of the Dead on the vibrating square: you lack the Bell or the Candelabrum.'
  source: spell.c deadbook

- text: The invocation fails!
  games: core
  means: The Bell or the Candelabrum is cursed. Uncurse it, then do the ritual again.
  source: spell.c deadbook

- text: At least one of your relics is cursed...
  games: 5.0.0
  means: The Bell or the Candelabrum is cursed. Uncurse it, then do the ritual again.
  source: spell.c deadbook

- text: At least one of your artifacts is cursed...
  games: 3.4.3 3.6.7 slashem
  means: The Bell or the Candelabrum is cursed. Uncurse it, then do the ritual again.
  source: spell.c deadbook

- text: You have a feeling that {any} is amiss...
  games: core
  means: The invocation failed, and undead are raised. The Candelabrum must be lit with 7 candles, and the Bell rung within the last few turns, before you read the Book.
  source: spell.c deadbook

- text: You raised the dead!
  games: core
  means: 'The Book of the Dead summoned undead, perhaps a master lich or nalfeshnee: it is cursed, or you read it on the vibrating square with the ritual unready.'
  source: spell.c deadbook

- text:
    - Your ancestors are annoyed with you!
    - The headstones in the cemetery begin to move!
    - Oh my!  Your name appears in the book!
  games: core
  means: You read the uncursed Book of the Dead away from the vibrating square. Nothing happens.
  source: spell.c deadbook

- text: The words on the page seem to glow faintly.
  games: slashem
  means: The spellbook has a charge, which makes it easier and quicker to study.
  source: spell.c study_book

- text: Your enchantment failed!
  games: slashem
  means: The enchant weapon or enchant armor spell works only part of the time, more often with skill.
  source: spell.c spelleffects

- text:
    - The magical ink in this spellbook is fresh.
    - The magical ink in this spellbook is slightly faded.
    - The magical ink in this spellbook is very faded.
    - The magical ink in this spellbook is extremely faded.
    - The magical ink in this spellbook is barely visible.
  games: 5.0.0
  means: 'How worn the book is: fresh, slightly faded and very faded are 0, 1 and 2 readings; extremely faded is 3 or more. From 3 it goes blank instead of teaching a new spell, and from 4 instead of refreshing one.'
  source: apply.c flip_through_book

- text:
    - Your {item} glows {color} for a moment.
    - Your {item} glow {color} for a moment.
  games: core
  means: 'Hallucination hides the color, and so the direction. Armor or a weapon: an enchant scroll changed it by 1, down only if the scroll was cursed. A wand or tool: it was charged.'
  source:
    3.4.3 3.6.7 slashem: read.c seffects; read.c p_glow2; wield.c chwepon
    5.0.0: read.c seffects; read.c seffect_enchant_armor; read.c p_glow2; wield.c chwepon

- text:
    - Your {item} glows {color} for a while.
    - Your {item} glow {color} for a while.
  games: core
  means:
    3.4.3 3.6.7 slashem: Hallucination hides the color. An enchant armor or enchant weapon scroll raised it by 2 or more.
    5.0.0: Hallucination hides the color. An enchant armor or enchant weapon scroll raised it by 2 or more, or lowered armor if it was cursed.
  source:
    3.4.3 3.6.7 slashem: read.c seffects; wield.c chwepon
    5.0.0: read.c seffects; read.c seffect_enchant_armor; wield.c chwepon
