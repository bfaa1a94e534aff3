- about: food ration
  games: core
  does: A filling meal of {item:food ration.nutrition} nutrition that keeps for the whole game. It takes several turns to eat.
  danger: Eating it while Satiated can choke you to death.
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7.
    - 3.6.7 5.0.0: Even uncursed, it is rotten 1 time in 7 once it is over 30 turns old.
  source:
    3.4.3 3.6.7 slashem: eat.c choke; eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood
    5.0.0: eat.c choke; eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; eat.c rottenfood

- about: cram ration
  games: core
  does:
    3.4.3 slashem: A filling meal of {item:cram ration.nutrition} nutrition that keeps for the whole game.
    3.6.7 5.0.0: A filling meal of {item:cram ration.nutrition} nutrition that keeps for the whole game. A dwarf gets a sixth more.
  danger: Eating it while Satiated can choke you to death.
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7.
    - 3.6.7 5.0.0: It is never rotten unless cursed.
  source:
    3.4.3 3.6.7 slashem: eat.c choke; eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood
    5.0.0: eat.c choke; eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; eat.c rottenfood

- about: lembas wafer
  games: core
  does:
    3.4.3 slashem: Gives {item:lembas wafer.nutrition} nutrition, the most for its weight of any ration, and is quick to eat.
    3.6.7 5.0.0: Gives {item:lembas wafer.nutrition} nutrition, the most for its weight of any ration, and is quick to eat. An elf gets a quarter more, and an orc a quarter less.
  danger: Eating it while Satiated can choke you to death.
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7.
    - 3.6.7 5.0.0: It is never rotten unless cursed.
  source:
    3.4.3 3.6.7 slashem: eat.c choke; eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood
    5.0.0: eat.c choke; eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; eat.c rottenfood

- about:
    - K-ration
    - C-ration
  games: core
  does: "A soldier's ration: a fair meal that takes only one turn to eat."
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7.
    - 3.6.7 5.0.0: Even uncursed, it is rotten 1 time in 7 once it is over 30 turns old.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; eat.c rottenfood

- about: tripe ration
  games: core
  does: "Pet food: it tames dogs and cats when thrown, and is a treat for them. If you eat it, you vomit half of the time, unless you are an orc or a Caveman."
  danger: The nausea confuses and stuns you before you vomit.
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7.
    - 3.6.7 5.0.0: Even uncursed, it is rotten 1 time in 7 once it is over 30 turns old.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood; dog.c dogfood; timeout.c vomiting_dialogue
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; eat.c rottenfood; dog.c dogfood; timeout.c vomiting_dialogue

- about:
    - meatball
    - meat stick
    - meat ring
  games: core
  does: A scrap of meat with almost no nutrition, but a treat for dogs and cats. Stone to flesh makes meatballs from rocks and gems, meat sticks from stone wands and meat rings from stone rings.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; dog.c dogfood; zap.c bhito
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; dog.c dogfood; zap.c bhito

- about:
    - huge chunk of meat
    - enormous meatball
  games: core
  does: A very heavy meal of 2,000 nutrition, made by casting stone to flesh on a boulder.
  danger: Eating it while Satiated can choke you to death.
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  source:
    3.4.3 3.6.7 slashem: eat.c choke; eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood; zap.c bhito
    5.0.0: eat.c choke; eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; eat.c rottenfood; zap.c bhito

- about: corpse
  games: core
  does: Eat it fresh for nutrition and a chance of the monster's intrinsic, or sacrifice it within {rule:offering-age} turns. From 60 turns old it can give deadly food poisoning. Lizards and lichens never rot.
  danger: Zombie and mummy corpses are already old. Some kinds are poisonous or acidic, or kill outright; touching a cockatrice corpse without gloves turns you to stone.
  blessed: It is safe from food poisoning until 80 turns old.
  cursed: It can give food poisoning from 40 turns old.
  notes:
    - Food poisoning kills in 10 to 19 turns. Prayer outside Gehennom, a unicorn horn, a eucalyptus leaf or vomiting cures it.
  source: eat.c eatcorpse; eat.c cprefx; eat.c cpostfx; pray.c dosacrifice|offer_corpse

- about: egg
  games: core
  does: Gives {item:egg.nutrition} nutrition, but an unknown egg may be a cockatrice egg, which turns you to stone. An old egg makes you vomit. Some eggs hatch, even in your pack.
  danger:
    3.4.3 3.6.7 slashem: Eating a cockatrice or chickatrice egg starts turning you to stone.
    5.0.0: Eating a cockatrice or chickatrice egg starts turning you to stone. A pyrolisk egg explodes for 3d6 fire damage.
  risky: true
  notes:
    - A thrown cockatrice egg turns the monster that it hits to stone.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; timeout.c hatch_egg; uhitm.c hmon_hitmon
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; timeout.c hatch_egg; uhitm.c hmon_hitmon

- about: tin
  games: core
  does: Holds a monster's meat, which can give its intrinsic without food poisoning, or spinach, which raises Strength. You smell it before you choose to eat. It takes 10 turns or more to open without a tool.
  danger: A tin of cockatrice still turns you to stone, and one of green slime still slimes you. Fried tins make your fingers slippery, so that you drop your weapon.
  blessed: It opens in a turn or so.
  cursed: It explodes 1 time in 8, unless homemade. Its meat is rotten and makes you vomit, and its spinach lowers Strength.
  notes:
    - A wielded tin opener opens it in about a turn, a dagger in 3, and an axe or pick-axe in 6.
  source: eat.c start_tin; eat.c opentin|consume_tin; eat.c cprefx

- about:
    - glob of gray ooze
    - glob of brown pudding
    - glob of black pudding
  games: 3.6.7 5.0.0
  does: What the ooze or pudding leaves instead of a corpse. Eating it can give that monster's resistances, but it is acidic. It cannot be sacrificed or tinned.
  notes:
    - 3.6.7: It goes bad like a corpse, and an old one gives deadly food poisoning.
    - 5.0.0: It never gives food poisoning, but slowly shrinks away.
  source:
    3.6.7: eat.c eatcorpse; eat.c cpostfx
    5.0.0: eat.c eatcorpse; eat.c cpostfx; mkobj.c shrink_glob

- about: glob of green slime
  games: 3.6.7 5.0.0
  does: "Do not eat it: it turns you into green slime, which is fatal unless you cure it with fire, prayer outside Gehennom or polymorph into a fiery form."
  danger: Eating it starts turning you into green slime.
  risky: true
  source: eat.c cprefx; timeout.c burn_away_slime; pray.c in_trouble

- about: eucalyptus leaf
  games: core
  does: Eating it cures sickness, food poisoning and nausea, unless it is cursed. Applied, it works as a tin whistle, or as a magic whistle if blessed.
  blessed: Applied, it teleports your pets to you; it loses its blessing 1 use in 49.
  cursed: It cures nothing.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7, which can knock you out before you finish it.
      3.6.7 5.0.0: Even uncursed, it is rotten 1 time in 7 once it is over 30 turns old, which can knock you out before you finish it.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; apply.c doapply
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; apply.c doapply

- about: apple
  games: core
  does: A snack of {item:apple.nutrition} nutrition, and a treat for horses.
  cursed:
    3.6.7 5.0.0: It puts you to sleep for 20 to 30 turns, unless you resist sleep.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; dog.c dogfood
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; dog.c dogfood

- about: carrot
  games: core
  does: Eating it cures blindness. It is also a treat for horses.
  notes:
    - It does not clear cream or venom from your face; wipe that off.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; dog.c dogfood
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; dog.c dogfood

- about: banana
  games: core
  does:
    3.4.3 slashem: A snack of {item:banana.nutrition} nutrition. Thrown, it tames a horse.
    3.6.7 5.0.0: A snack of {item:banana.nutrition} nutrition. Thrown, it tames a horse. It is the only food that tames a monkey or ape.
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7.
    - 3.6.7 5.0.0: Even uncursed, it is rotten 1 time in 7 once it is over 30 turns old.
  source:
    3.4.3 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood; dog.c dogfood
    3.6.7: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood; dog.c dogfood; mondata.h befriend_with_obj
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; eat.c rottenfood; dog.c dogfood; mondata.h befriend_with_obj

- about:
    - orange
    - pear
    - asian pear
    - melon
    - kelp frond
  games: core
  does: A plain snack with no special effect. It keeps vegan conduct, and tames a horse when thrown.
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7.
    - 3.6.7 5.0.0: Even uncursed, it is rotten 1 time in 7 once it is over 30 turns old.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood; dog.c dogfood
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; eat.c rottenfood; dog.c dogfood

- about: fruit
  games: core
  does: A plain snack of {item:fruit.nutrition} nutrition, called a slime mold unless the fruit option renames it. It has nothing to do with green slime, and is safe to eat.
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7.
    - 3.6.7 5.0.0: Even uncursed, it is rotten 1 time in 7 once it is over 30 turns old.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; eat.c rottenfood

- about: sprig of wolfsbane
  games: core
  does: Eating it cures lycanthropy, even if it is cursed.
  danger:
    slashem: "For a hero of the lycanthrope race it is poison: it takes nearly all your hit points, and 3 to 5 each of Strength and Constitution."
  cursed: It is always rotten, which can confuse you, blind you or knock you out before you finish it.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7, which can knock you out before you finish it.
      3.6.7 5.0.0: Even uncursed, it is rotten 1 time in 7 once it is over 30 turns old, which can knock you out before you finish it.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; were.c you_unwere
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; were.c you_unwere

- about: clove of garlic
  games: core
  does: Thrown at or wielded against an undead monster, it makes it flee. Eating it is harmless, unless you are undead, when it makes you vomit.
  notes:
    - 5.0.0: Eating it also scares nearby monsters that can smell.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; uhitm.c hmon_hitmon|hmon_hitmon_misc_obj
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; uhitm.c hmon_hitmon|hmon_hitmon_misc_obj; eat.c garlic_breath

- about: lump of royal jelly
  games: core
  does: Eating it raises Strength by 1, heals 1 to 20 hit points and mends wounded legs. If it heals you past your maximum, that rises by 1 one time in 17.
  cursed: It lowers Strength by 1 and does 1 to 20 damage, which can kill you.
  notes:
    - 5.0.0: Rubbed on a killer bee egg, it makes it a queen bee egg.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; apply.c use_royal_jelly

- about: cream pie
  games: core
  does: Thrown, it blinds the monster that it hits. Applying it blinds you until you wipe your face. It can also be eaten, for {item:cream pie.nutrition} nutrition.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; uhitm.c hmon_hitmon|hmon_hitmon_misc_obj; apply.c use_cream_pie
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; uhitm.c hmon_hitmon|hmon_hitmon_misc_obj; apply.c use_cream_pie

- about:
    - candy bar
    - pancake
  games: core
  does: A plain snack with no special effect. It breaks vegan conduct, but not vegetarian.
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  notes:
    - 3.4.3 slashem: Even uncursed, it is rotten 1 time in 7.
    - 3.6.7 5.0.0: Even uncursed, it is rotten 1 time in 7 once it is over 30 turns old.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; eat.c rottenfood

- about: fortune cookie
  games: core
  does: A snack that holds a rumor, which is true if the cookie is blessed, false if it is cursed, and either if uncursed. It is never rotten.
  notes:
    - Reading the fortune breaks illiterate conduct, and eating the cookie breaks vegan conduct.
  source:
    3.4.3 3.6.7 slashem: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; rumors.c outrumor
    5.0.0: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.h; rumors.c outrumor

- about:
    - eyeball
    - severed hand
  games: slashem
  does: A scrap of meat with little nutrition. It is the base item of an artifact, the Eye of the Beholder or the Hand of Vecna, and eating that does 150 to 199 damage.
  source: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c

- about: mushroom
  games: slashem
  does: A snack that is harmless half of the time. Otherwise it poisons you (20%), stuns you (10%), makes you hallucinate for 150 turns (10%) or raises Strength by 1 (10%).
  danger: It can stun you, make you hallucinate, or, without poison resistance, take 1 to 15 hit points and 1 to 4 Strength.
  risky: true
  source: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c

- about: pill
  games: slashem
  does: "Swallowing it has one of seven effects, equally likely: a wish, poison, 30 turns of stunning, 150 turns of hallucination, up to 49 turns of sleep, 600 nutrition, or about 200 turns of great speed."
  danger: It can put you to sleep, stun you, make you hallucinate, or, without poison resistance, take 1 to 15 hit points and 1 to 4 Strength.
  cursed: It is only rotten, and has none of these effects.
  risky: true
  notes:
    - Even uncursed, it is rotten 1 time in 7, and then has none of these effects.
  source: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c

- about: holy wafer
  games: slashem
  does: Eating it cures sickness and lycanthropy. It also heals a lawful hero by 20 to 39 hit points, and burns a chaotic one for 10 to 19, though never to death.
  danger: "For a hero of the lycanthrope race it is poison: it takes nearly all your hit points, and 3 to 5 each of Strength and Constitution."
  source: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; were.c you_unwere

- about:
    - sandwich
    - cheese
    - tortilla
  games: slashem
  does: A plain snack with no special effect.
  cursed: It is always rotten, which halves its nutrition and can confuse you, blind you for up to 20 turns or knock you out for up to 10.
  notes:
    - Even uncursed, it is rotten 1 time in 7.
  source: eat.c doeat; eat.c fprefx; eat.c fpostfx; objects.c; eat.c rottenfood
