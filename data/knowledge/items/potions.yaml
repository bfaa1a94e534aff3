- about: potion of acid
  games: core
  does: Burns you for 1d8 damage when quaffed, and cures stoning. Acid resistance prevents the damage.
  danger: Quaffing it does 1d8 damage, or 2d8 if cursed. It explodes if dipped into water or another potion.
  risky: true
  blessed: Does 1d4 damage.
  cursed: Does 2d8 damage, and still cures stoning.
  tell: 'It does not identify itself: "This burns like acid!", or "This tastes sour." with acid resistance.'
  notes:
    - Thrown, it does the same damage to a monster that does not resist. Monsters throw it at you.
    - 3.6.7 5.0.0: A dipped lichen corpse turns red around the edges, which tests it for free. It corrodes iron and copper things dipped in it.
    - slashem: Most valuable gems dipped in it dissolve and make the potion of a matching color, but it explodes 1 time in 10, and always if cursed or with dilithium.
  source: potion.c peffect_acid|peffects; potion.c potionhit; potion.c potion_dip|dodip

- about: potion of amnesia
  games: slashem
  does: Makes you forget this level's map, perhaps other maps and identified items, and a spell unless it is blessed. Things dipped in it lose their blessing or curse, and often their magic.
  danger: Quaffing it, or breathing its vapors, wipes your memory.
  risky: true
  blessed: You keep your spells. It cures sickness and lycanthropy, and gives 51 to 100 nutrition.
  tell: '"This liquid bubbles and fizzes as you drink it." It identifies itself.'
  notes:
    - Dipping blanks scrolls and spellbooks, turns potions to water, drains enchantment, and makes magic tools ordinary and luckstones flint.
    - Thrown at an angry shopkeeper, it calms them. It sometimes makes another monster peaceful.
    - Cancellation does not turn it to water.
  source: potion.c peffects; potion.c get_wet; read.c forget; zap.c cancel_item; potion.c potionhit; potion.c potionbreathe

- about: potion of blindness
  games: core
  does: Blinds you for 250 to 449 turns. Thrown, it blinds a monster for 64 to 126 turns.
  danger: Quaffing it blinds you for hundreds of turns.
  risky: true
  blessed: Lasts 125 to 324 turns.
  cursed: Lasts 375 to 574 turns.
  tell: It identifies itself if it blinds you. A unicorn horn dipped in it turns it to water.
  notes:
    - Its vapors blind you for 1 to 5 turns. Monsters throw it at you.
    - A potion of extra or full healing cures the blindness, as does an uncursed one of healing or see invisible.
  source: potion.c peffect_blindness|peffects; potion.c potionhit; potion.c potionbreathe; potion.c mixtype

- about: potion of blood
  games: slashem
  does: "Food for vampires: 20 nutrition, or 30 if blessed. Anyone else is made to vomit."
  danger: Unless you are a vampire, quaffing it makes you vomit.
  risky: true
  cursed: It has congealed, and gives a vampire nothing.
  tell: '"Ugh. That was vile." A unicorn horn dipped in it turns it to water.'
  notes:
    - It breaks vegetarian and vegan conduct. Diluted, it gives half the nutrition.
  source: potion.c peffects; potion.c mixtype

- about: potion of booze
  games: core
  does: Confuses you for 3d8 turns, heals 1 HP and gives 20 nutrition. It is a cheap way to get confused for reading scrolls.
  danger: Quaffing it confuses you, and a cursed one knocks you out for 1 to 15 turns.
  risky: true
  blessed: Does not confuse you, and gives 30 nutrition.
  cursed: You also pass out for 1 to 15 turns. It gives 10 nutrition.
  tell: '"Ooph! This tastes like liquid fire!" An amethyst dipped in it turns it to fruit juice.'
  notes:
    - 5.0.0: The confusion is 2d8 turns when Satiated, 4d8 when Hungry and 5d8 when Weak.
    - Thrown, it confuses a monster that does not resist.
    - Mixed with enlightenment it makes confusion; with gain level or gain energy, hallucination.
  source: potion.c peffect_booze|peffects; potion.c potionhit; potion.c mixtype

- about: potion of clairvoyance
  games: slashem
  does: Maps the area around you, about 9 squares to each side and 5 up and down. Blessed, it also makes you clairvoyant for 100 to 149 turns.
  blessed: Also maps your surroundings now and then for 100 to 149 turns.
  cursed: Does nothing.
  tell: It identifies itself unless it is cursed.
  source: potion.c peffects; detect.c do_vicinity_map

- about: potion of confusion
  games: core
  does: Confuses you for 16 to 22 turns, which changes what scrolls do. Thrown, it confuses a monster that does not resist.
  danger: Quaffing it confuses you.
  risky: true
  blessed: Lasts 8 to 14 turns.
  cursed: Lasts 24 to 30 turns.
  tell: 'It identifies itself: "Huh, What? Where am I?" A unicorn horn dipped in it turns it to water.'
  notes:
    - Its vapors confuse you for 1 to 5 turns. Monsters throw it at you.
    - Mixed with gain level or gain energy, it makes enlightenment 1 time in 3, and otherwise booze.
  source: potion.c peffect_confusion|peffects; potion.c potionhit; potion.c potionbreathe; potion.c mixtype

- about: potion of enlightenment
  games: core
  does: Shows your hidden attributes, such as resistances, Luck and whether you can safely pray. Blessed, it also raises Intelligence and Wisdom by 1.
  blessed: Also gives +1 Intelligence and +1 Wisdom.
  cursed: 'Shows nothing: "You have an uneasy feeling..."'
  tell: 'It identifies itself unless it is cursed: "You feel self-knowledgeable..."'
  notes:
    - Mixed with levitation, it makes gain level 2 times in 3.
  source: potion.c peffect_enlightenment|peffects; potion.c mixtype

- about: potion of ESP
  games: slashem
  does: Gives telepathy for 100 to 149 turns, so that you sense monsters with minds while you are blind. Blessed makes it permanent; cursed takes away intrinsic telepathy.
  danger: A cursed one takes away your intrinsic telepathy.
  risky: true
  blessed: Gives permanent intrinsic telepathy.
  cursed: Removes intrinsic telepathy.
  tell: 'It identifies itself: "You feel more mentally acute."'
  source: potion.c peffects

- about: potion of extra healing
  games: core
  does:
    3.4.3 3.6.7 slashem: Heals 6d8 HP, and cures blindness, hallucination and, unless cursed, sickness. If it heals past your maximum HP, the maximum rises by 2, or 5 if blessed.
    5.0.0: Heals 16+4d8 HP, and cures blindness, hallucination and, unless cursed, sickness. If it heals past your maximum HP, the maximum rises by 2, or 5 if blessed.
  blessed:
    3.4.3 3.6.7: Heals 8d8, and can add 5 to maximum HP.
    5.0.0: Heals 16+6d8, mends wounded legs, and can add 5 to maximum HP.
    slashem: Heals 6d8+5, and can add 5 to maximum HP.
  cursed:
    3.4.3 3.6.7: Heals 4d8, with no gain in maximum HP and no cure for sickness.
    5.0.0: Heals 16+2d8, with no gain in maximum HP and no cure for sickness.
    slashem: Heals 6d8-5, with no gain in maximum HP and no cure for sickness.
  tell: 'It identifies itself: "You feel much better."'
  notes:
    - Mixed with gain level or gain energy, it makes full healing.
    - 3.4.3 3.6.7 slashem: Thrown, it heals a monster. Pestilence only looks ill, as he always resists the harm.
      5.0.0: Thrown, it heals a monster, but halves the HP of Pestilence.
    - 3.6.7 5.0.0: It also cures deafness.
  source: potion.c peffect_extra_healing|peffects; potion.c healup; potion.c potionhit; potion.c mixtype

- about: potion of fruit juice
  games: core
  does: "Gives 20 nutrition and nothing else: 30 if blessed, 10 if cursed, and half as much if diluted."
  tell: 'It tastes like your fruit''s juice, exactly as see invisible does, and does not identify itself. Cursed: "Yecch! This tastes rotten."'
  notes:
    - Mixed with gain level or gain energy it makes see invisible; with speed, booze.
    - Dip a unicorn horn in sickness, or an amethyst in booze, to make it.
  source: potion.c peffect_see_invisible|peffects; potion.c mixtype

- about: potion of full healing
  games: core
  does: Heals 400 HP, and cures blindness, hallucination and, unless cursed, sickness. If it heals past your maximum HP, the maximum rises by 4, or 8 if blessed.
  blessed: Can add 8 to maximum HP, and restores one lost experience level. Only half of your lost levels can be regained this way.
  cursed: Still heals 400 HP, with no gain in maximum HP and no cure for sickness.
  tell: 'It identifies itself: "You feel completely healed."'
  notes:
    - Mixed with gain level or gain energy, it makes gain ability.
    - 3.4.3 3.6.7 slashem: Thrown, it heals a monster. Pestilence only looks ill, as he always resists the harm.
      5.0.0: Thrown, it heals a monster, but halves the HP of Pestilence.
    - 3.6.7 5.0.0: It also cures deafness.
    - 5.0.0: Unless cursed, it mends wounded legs.
  source: potion.c peffect_full_healing|peffects; potion.c healup; potion.c potionhit; potion.c mixtype

- about: potion of gain ability
  games: core
  does: Raises one random attribute by 1. Blessed, it raises all six by 1.
  blessed: Raises all six attributes by 1, up to your race's limits.
  cursed: 'Does nothing: "Ulch! That potion tasted foul!"'
  tell: It identifies itself unless it is cursed or you have sustain ability.
  notes:
    - A ring of sustain ability wastes it.
    - Mix full healing with gain level or gain energy to make it.
  source: potion.c peffect_gain_ability|peffects; potion.c mixtype

- about: potion of gain energy
  games: core
  does:
    3.4.3: Raises your current and maximum energy by 2 to 6, or 7 to 11 if blessed. Cursed lowers them instead.
    3.6.7 5.0.0: Raises your maximum energy by 2d6, or 3d6 if blessed, and restores three times that much. Cursed lowers it instead.
    slashem: Restores 11 to 35 energy and raises your maximum by 2 or 3, plus half of any overflow. Cursed lowers both instead.
  blessed:
    3.4.3: Adds 7 to 11.
    3.6.7 5.0.0: Adds 3d6 to the maximum.
    slashem: Restores 16 to 40, and adds 4 or 5 to the maximum.
  cursed:
    3.4.3: Takes 2 to 6 from current and maximum energy.
    3.6.7 5.0.0: Takes 1d6 from the maximum, and three times that from current energy.
    slashem: Takes 11 to 35 energy, and 2 or 3 from the maximum.
  tell: 'It identifies itself: "Magical energies course through your body."'
  notes:
    - In alchemy it turns healing into extra healing, extra healing into full healing, and full healing into gain ability.
  source: potion.c peffect_gain_energy|peffects; potion.c mixtype

- about: potion of gain level
  games: core
  does: Raises your experience level by 1. Cursed, it lifts you through the ceiling to the dungeon level above instead.
  blessed: Also puts you a random part of the way to the next level.
  cursed: 'You rise one dungeon level. Where you cannot, as in Sokoban, on the Planes or on level 1 without the Amulet: "You have an uneasy feeling."'
  tell: It identifies itself unless it is cursed.
  notes:
    - In alchemy it turns healing into extra healing, extra healing into full healing, and full healing into gain ability.
    - slashem: Dipping an item in it can upgrade the item to a related one.
    - Monsters quaff it too.
  source:
    3.4.3 3.6.7 5.0.0: potion.c peffect_gain_level|peffects; dungeon.c Can_rise_up; potion.c mixtype
    slashem: potion.c peffect_gain_level|peffects; dungeon.c Can_rise_up; potion.c mixtype; potion.c upgrade_obj

- about: potion of hallucination
  games: core
  does: Makes you hallucinate for 600 to 799 turns. A unicorn horn, or a potion of extra healing, full healing or sickness, cures it.
  danger: Quaffing it makes you hallucinate for hundreds of turns.
  risky: true
  blessed: Lasts 300 to 499 turns.
  cursed: Lasts 900 to 1,099 turns.
  tell: Its effect is unmistakable. A unicorn horn dipped in it turns it to water.
  notes:
    - 5.0.0: It also enlightens you 1 time in 6, or 4 times in 9 if blessed, and never if cursed.
    - Thrown, it does not affect a monster.
  source: potion.c peffect_hallucination|peffects; potion.c potionhit; potion.c mixtype

- about: potion of healing
  games: core
  does:
    3.4.3 3.6.7: Heals 6d4 HP and, unless cursed, cures blindness. Only a blessed one cures sickness. If it heals past your maximum HP, the maximum rises by 1.
    5.0.0: Heals 8+4d4 HP and, unless cursed, cures blindness. Only a blessed one cures sickness. If it heals past your maximum HP, the maximum rises by 1.
    slashem: Heals 5d6 HP, and cures sickness and, unless cursed, blindness. If it heals past your maximum HP, the maximum rises by 1.
  blessed:
    3.4.3 3.6.7: Heals 8d4, and also cures sickness.
    5.0.0: Heals 8+6d4, and also cures sickness.
    slashem: Heals 5d6+5.
  cursed:
    3.4.3 3.6.7: Heals 4d4, with no cures and no gain in maximum HP.
    5.0.0: Heals 8+2d4, with no cures and no gain in maximum HP.
    slashem: Heals 5d6-5, with no cure for blindness and no gain in maximum HP.
  tell: 'It identifies itself: "You feel better."'
  notes:
    - Mixed with speed, gain level or gain energy, it makes extra healing.
    - 3.4.3 3.6.7 slashem: Thrown, it heals a monster. Pestilence only looks ill, as he always resists the harm.
      5.0.0: Thrown, it heals a monster, but halves the HP of Pestilence.
    - It takes the poison off a weapon dipped in it.
  source: potion.c peffect_healing|peffects; potion.c healup; potion.c potionhit; potion.c mixtype

- about: potion of invisibility
  games: core
  does:
    3.4.3 3.6.7 slashem: Makes you invisible for 31 to 45 turns, or permanently if blessed.
    5.0.0: Makes you invisible for 100+6d100 turns. A blessed one lasts 100+3d100 turns, and is permanent only 1 time in 30.
  blessed:
    3.4.3 3.6.7 slashem: Gives permanent invisibility.
    5.0.0: Permanent 1 time in 30, or 1 in 15 if you are already intrinsically invisible. Otherwise it lasts 100+3d100 turns.
  cursed:
    3.4.3 3.6.7 slashem: Still works, but wakes the monsters on the level.
    5.0.0: Lasts 100+9d100 turns, but wakes the monsters on the level and takes away permanent invisibility.
  tell: It identifies itself if you see yourself vanish.
  notes:
    - Shopkeepers will not let you in while you are invisible, unless you wear a mummy wrapping.
    - 3.4.3 3.6.7 slashem: Thrown, it makes a monster invisible. Monsters quaff it too.
      5.0.0: Thrown, it makes a monster invisible, or visible if it is cursed. Monsters quaff it too.
    - slashem: An item dipped in it turns invisible.
  source: potion.c peffect_invisibility|peffects; potion.c potionhit; shk.c u_entered_shop

- about: potion of invulnerability
  games: slashem
  does: Makes you immune to hit point damage and death rays for 8 to 11 turns. It does not stop stoning.
  blessed: Lasts 12 to 15 turns.
  cursed: Lasts 4 to 7 turns.
  tell: 'It identifies itself: "You feel invulnerable!"'
  source: potion.c peffects; hack.c losehp; zap.c zhitu

- about: potion of levitation
  games: core
  does: Makes you levitate for 10 to 149 turns, in which you cannot pick things up or go downstairs. Blessed, it lasts 250 to 299 turns and you can land at will with >.
  danger: If it runs out over water or lava, you fall in.
  blessed: Lasts 250 to 299 turns, and > ends it early.
  cursed:
    3.4.3 slashem: You also hit the ceiling for 1d10 damage (1 with a helmet), or go up the stairs if you stand on them.
    3.6.7 5.0.0: Lifts you only for a moment. You hit the ceiling for 1d10 damage (less with a helmet), or go up the stairs if you stand on them.
  tell: It identifies itself as you float up.
  notes:
    - Mixed with enlightenment, it makes gain level 2 times in 3.
  source: potion.c peffect_levitation|peffects; potion.c mixtype

- about: potion of monster detection
  games: core
  does:
    3.4.3 3.6.7 slashem: Shows every monster on the level, once. Blessed, you keep sensing them for 21 to 60 turns.
    5.0.0: Shows every monster on the level, once. Blessed, you keep sensing them for 100 to 199 turns.
  blessed:
    3.4.3 3.6.7 slashem: Lasts 21 to 60 turns.
    5.0.0: Lasts 100 to 199 turns.
  cursed: Also wakes and unfreezes every monster on the level.
  tell: It identifies itself if there are monsters to show.
  source: potion.c peffect_monster_detection|peffects; detect.c monster_detect

- about: potion of object detection
  games: core
  does: Shows every object on the level, including those that are buried or carried by monsters.
  blessed: Also shows each object's appearance, as if you had seen it up close.
  tell: It identifies itself if there are objects to show.
  source: potion.c peffect_object_detection|peffects; detect.c object_detect

- about: potion of oil
  games: core
  does: Apply it to light it, then throw it for a 4d4 fiery explosion. Dipping refills an oil lamp, or takes one level of rust and corrosion off a weapon. Quaffed unlit, it does nothing.
  danger: Filling a lamp while either is lit explodes for 6d6 damage.
  cursed: Spills when you dip into it, making your fingers slippery for 2d10 turns.
  tell: 'It is the only potion that lights when applied. Quaffed: "That was smooth!"'
  notes:
    - While lit, it is a light source.
    - 3.4.3 3.6.7 slashem: Quaffing it lit burns you for 3d4 damage, or 1d4 with fire resistance.
      5.0.0: Quaffing it lit burns you for up to 4d4 damage, and cures sliming.
  source: potion.c peffect_oil|peffects; potion.c potion_dip|dodip; explode.c splatter_burning_oil; apply.c light_cocktail

- about: potion of paralysis
  games: core
  does: Paralyzes you for 25 to 34 turns, unless you have free action. Thrown, it paralyzes a monster for 1 to 25 turns, with no chance to resist.
  danger: Quaffing it leaves you helpless for 13 to 46 turns.
  risky: true
  blessed: Lasts 13 to 22 turns.
  cursed: Lasts 37 to 46 turns.
  tell: 'It identifies itself. With free action: "You stiffen momentarily."'
  notes:
    - Its vapors paralyze you for 1 to 5 turns, so do not break it next to you. Monsters throw it at you.
  source: potion.c peffect_paralysis|peffects; potion.c potionhit; potion.c potionbreathe

- about: potion of polymorph
  games: core
  does: Polymorphs you into a random monster, or one that you choose with polymorph control. An item dipped in it becomes another of its class.
  danger: Quaffing it can burst your body armor, cloak and shirt, or cause system shock. Magic resistance does not stop it; unchanging does.
  risky: true
  blessed:
    5.0.0: In your natural form, you choose the new form, but it lasts only 10 to 24 turns.
  tell: '"You feel a little strange." It identifies itself when it changes a dipped item.'
  notes:
    - Thrown, it polymorphs a monster that does not resist.
    - slashem: A dipped item changes back after 500 to 999 turns, unless you dip it in restore ability.
  source: potion.c peffect_polymorph|peffects; potion.c potion_dip|dodip; potion.c potionhit; polyself.c polyself

- about: potion of restore ability
  games: core
  does:
    3.4.3 slashem: Restores one lowered attribute to its former peak, or all of them if blessed. It does not restore lost levels.
    3.6.7 5.0.0: Restores one lowered attribute to its former peak, and one lost experience level. Blessed, it restores all attributes and all lost levels.
  blessed:
    3.4.3 slashem: Restores every attribute.
    3.6.7 5.0.0: Restores every attribute and every lost level.
  cursed: 'Does nothing: "Ulch! This makes you feel mediocre!"'
  tell: 'It does not identify itself: "Wow! This makes you feel good!" A blessed one says great or better.'
  notes:
    - Thrown, it heals a monster.
    - slashem: Dipping a polymorphed (hazy) item in it makes the change permanent.
  source:
    3.4.3 3.6.7 5.0.0: potion.c peffect_restore_ability|peffects; potion.c potionhit
    slashem: potion.c peffect_restore_ability|peffects; potion.c potionhit; potion.c dodip

- about: potion of see invisible
  games: core
  does:
    3.4.3 3.6.7 slashem: Lets you see invisible monsters for 750 to 849 turns, or permanently if blessed. Unless cursed, it also cures blindness.
    5.0.0: Lets you see invisible monsters for 750 to 849 turns. A blessed one is permanent only 1 time in 10. Unless cursed, it also cures blindness.
  blessed:
    3.4.3 3.6.7 slashem: Gives permanent see invisible.
    5.0.0: Permanent 1 time in 10. That is 1 in 7 if you are intrinsically invisible, 1 in 4 if you already have intrinsic see invisible, even from a potion, and certain with both.
  cursed: Still works, but does not cure blindness.
  tell: It tastes exactly like fruit juice, and identifies itself only if you are invisible.
  notes:
    - Cancellation turns it into fruit juice.
  source: potion.c peffect_see_invisible|peffects; zap.c cancel_item

- about: potion of sickness
  games: core
  does: Poisons you for 1d10 damage and 3 to 6 points of a random attribute; with poison resistance, 1 point. It does not cause deadly illness, and it cures hallucination. Dip darts or arrows in it to poison them.
  danger: Quaffing it costs hit points and up to 6 points of an attribute.
  risky: true
  blessed: Does only 1 damage.
  cursed: Does 1d10+5 damage.
  tell: '"Yecch! This stuff tastes like poison." A unicorn horn dipped in it turns it to fruit juice, and it coats a dipped dart or arrow.'
  notes:
    - 3.4.3 3.6.7: Thrown, it can halve the current and maximum HP of a monster that is not poison resistant. It heals Pestilence.
      slashem: Thrown, it can halve the current and maximum HP of a monster that is not poison resistant. Pestilence only looks ill.
      5.0.0: Thrown, it halves the current HP of a monster that is not poison resistant. It heals Pestilence.
    - Healers are immune.
  source: potion.c peffect_sickness|peffects; potion.c potionhit; potion.c potion_dip|dodip; potion.c mixtype

- about: potion of sleeping
  games: core
  does: Puts you to sleep for 25 to 34 turns, unless you have sleep resistance or free action. Thrown, it puts a monster to sleep for 1 to 12 turns unless it resists.
  danger: Quaffing it leaves you asleep for 13 to 46 turns.
  risky: true
  blessed: Lasts 13 to 22 turns.
  cursed: Lasts 37 to 46 turns.
  tell: 'It identifies itself. If you resist: "You yawn."'
  notes:
    - Its vapors put you to sleep for 1 to 5 turns. Monsters throw it at you.
  source: potion.c peffect_sleeping|peffects; potion.c potionhit; potion.c potionbreathe

- about: potion of speed
  games: core
  does:
    3.4.3 3.6.7 slashem: Makes you very fast for 100 to 109 turns. If your legs are wounded, it heals them instead, unless it is cursed.
    5.0.0: Makes you very fast for 100 to 109 turns and, unless cursed, gives permanent intrinsic speed. If your legs are wounded, a non-cursed one only heals them.
  blessed: Lasts 160 to 169 turns.
  cursed: Lasts 40 to 49 turns.
  tell: 'It identifies itself: "You are suddenly moving much faster."'
  notes:
    - Mixed with healing, it makes extra healing.
    - Thrown, it speeds a monster up. Monsters quaff it too.
  source: potion.c peffect_speed|peffects; potion.c potionhit; potion.c mixtype

- about: potion of vampire blood
  games: slashem
  does: Gives a vampire 800 nutrition. Anyone else is polymorphed into a vampire, with no time limit.
  danger: Quaffing it turns you into a vampire. A lawful or a Monk also angers their god and loses 15 alignment; a neutral loses 3.
  risky: true
  blessed: Also raises a vampire's maximum HP.
  cursed: It has congealed, and gives a vampire nothing.
  tell: A unicorn horn dipped in it turns it to water.
  notes:
    - Unchanging prevents the change. It breaks vegetarian and vegan conduct.
  source: potion.c peffects; potion.c mixtype

- about: potion of water
  games: core
  does: "Blessed, it is holy water: dip an item to uncurse or bless it, or quaff it to cure sickness and lycanthropy. Cursed, it is unholy water, which unblesses or curses. Plain water blanks scrolls and dilutes potions."
  blessed:
    3.4.3 3.6.7 5.0.0: Holy water makes a dipped cursed item uncursed, and an uncursed one blessed. Quaffed, it cures lycanthropy and sickness. Chaotics, undead and demons instead take 2d6 damage, and are cured only of lycanthropy.
    slashem: Holy water makes a dipped cursed item uncursed, and an uncursed one blessed. Quaffed, it cures lycanthropy and sickness, and heals lawfuls 6d6. Chaotics, undead and demons instead take 6d6 damage, and are cured only of lycanthropy.
  cursed:
    3.4.3 3.6.7 5.0.0: Unholy water makes a dipped blessed item uncursed, and an uncursed one cursed. Quaffed, it heals chaotics, undead and demons 2d6, burns lawfuls for 2d6, and makes a lycanthrope change form.
    slashem: Unholy water makes a dipped blessed item uncursed, and an uncursed one cursed. Quaffed, it heals chaotics, undead and demons 6d6, burns lawfuls for 6d6, and makes a lycanthrope change form.
  tell: It is always the clear potion. Dropped on an altar, holy water flashes amber and unholy water black.
  notes:
    - To make holy water, put water on your own god's altar and pray when it is safe, or dip a stack of water into one holy water.
    - Thrown holy water does 2d6 damage to undead, demons and werecreatures. Unholy water heals them.
    - To make water, dilute another potion twice in a fountain or pool (never acid), or cancel it.
  source: potion.c peffect_water|peffects; potion.c H2Opotion_dip|dodip; potion.c potionhit; pray.c water_prayer
