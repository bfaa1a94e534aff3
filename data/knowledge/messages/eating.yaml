- text:
    - You feel sick.
    - You feel very sick.
  games: core
  means: "The corpse was getting old: 1 to 8 damage, and no more. This is not food poisoning, but an older one would have been. \"Very\" means that you were already deathly sick, or that a poisonous drink lowered Constitution."
  source: eat.c eatcorpse

- text: This tastes just like chicken!
  games: 3.6.7 5.0.0
  means: You are eating a cockatrice or chickatrice, which is safe only with stoning resistance.
  source: eat.c eatcorpse

- text: This {item} tastes terrible!
  games: core
  means: "The taste of a corpse is only flavor: it was not tainted or rotten, and you get its usual nutrition and effects."
  source: eat.c eatcorpse

- text: This {item} tastes okay.
  games: 3.6.7
  means: "The taste of a corpse is only flavor: it was not tainted or rotten, and you get its usual nutrition and effects."
  source: eat.c eatcorpse

- text: This {item} is copacetic.
  games: 3.6.7 5.0.0
  means: "The taste of a corpse is only flavor: it was not tainted or rotten, and you get its usual nutrition and effects."
  source: eat.c eatcorpse

- text:
    - This {item} is delicious!
    - This {item} is gnarly!
    - This {item} is bland.
  games: core
  means: "This is only flavor: the food was not rotten, and gives its usual nutrition and effects."
  source: eat.c fprefx; eat.c eatcorpse

- text: This {item} tastes delicious!
  games: 3.6.7 5.0.0
  means: "This is only flavor: the food was not rotten, and gives its usual nutrition and effects."
  source: eat.c fprefx; eat.c eatcorpse

- text: "Blecch!  Awful {any}!"
  games: 5.0.0
  means: What you ate was cursed or had gone bad. It may confuse, blind or knock you out for a few turns, but is not food poisoning.
  source: eat.c rottenfood

- text: You feel rather trippy.
  games: core
  means: Rotten food confused you for 2 to 8 turns, while you are hallucinating. It is not food poisoning.
  source: eat.c rottenfood

- text:
    - The world spins and you slap against the {surface}.
    - The world spins and you lose control of yourself.
  games: core
  means: Rotten food knocked you out for 1 to 10 turns, while you are blind. It is not food poisoning.
  source: eat.c rottenfood

- text: You have a bad feeling deep inside.
  games: core
  means: "You ate your own race while polymorphed, which is still cannibalism: Luck -2 to -5, and you aggravate monsters. Do not pray."
  source: eat.c maybe_cannibal

- text: You honour the dead.
  games: slashem
  means: You ate your own race as a Caveman, which carries no penalty of cannibalism.
  source: eat.c maybe_cannibal

- text: You feel evil and fiendish!
  games: slashem
  means: "You ate your own race as one who may, so there is no Luck penalty. Alignment record moves by 1: up if chaotic, down if lawful."
  source: eat.c maybe_cannibal

- text: You feel guilty.
  games: core
  means: As a Monk eating meat, you lost 1 point of alignment record, and no Luck. After reading a scroll, it was punishment, blessed or read while confused, and did no harm.
  source:
    3.4.3 3.6.7 slashem: eat.c violated_vegetarian; read.c seffects
    5.0.0: eat.c violated_vegetarian; read.c seffect_punishment

- text:
    - You can't resist the temptation to mimic a pile of gold.
    - You can't resist the temptation to mimic an orange.
  games: core
  means:
    3.4.3 slashem: You ate a mimic, and are helpless for 20, 40 or 50 turns (small, large or giant).
    3.6.7 5.0.0: You ate a mimic, and are helpless for 20, 40 or 50 turns (small, large or giant). It breaks the never-polymorph conduct.
  source: eat.c cpostfx

- text:
    - You now prefer mimicking {any} again.
    - You suddenly dread being peeled and mimic {any} again!
  games: core
  means: The helplessness from eating a mimic has ended, and you can act again.
  source: eat.c cpostfx

- text: Your velocity suddenly seems very uncertain!
  games: core
  means: "A quantum mechanic's corpse toggled your intrinsic speed: you lose it if you had it, and gain it if not."
  source: eat.c cpostfx

- text: You feel a change coming over you.
  games: core
  means: You are about to polymorph, from a polymorph trap or from eating a shapeshifter such as a chameleon. Body armor and cloak may break or fall off.
  source:
    3.4.3 3.6.7 slashem: eat.c cpostfx; trap.c dotrap
    5.0.0: eat.c cpostfx; trap.c trapeffect_poly_trap

- text: You feel momentarily different.
  games: core
  means:
    3.4.3 slashem: You stepped on a polymorph trap, and magic resistance or unchanging protected you. The trap is still there.
    3.6.7 5.0.0: You stepped on a polymorph trap, and magic resistance or unchanging protected you. The trap is still there. After eating a shapeshifter, it was unchanging that stopped the polymorph.
  source:
    3.4.3 3.6.7 slashem: eat.c cpostfx; trap.c dotrap
    5.0.0: eat.c cpostfx; trap.c trapeffect_poly_trap

- text: You undergo a freakish metamorphosis.
  games: 5.0.0
  means: A genetic engineer's corpse is polymorphing you. Body armor and cloak may break or fall off.
  source: eat.c cpostfx

- text: You undergo a freakish metamorphosis!
  games: slashem
  means: A genetic engineer's corpse or touch is polymorphing you. Body armor and cloak may break or fall off.
  source: eat.c cpostfx

- text: For some reason, that tasted bland.
  games: core
  means: You ate a mind flayer with your Intelligence already at its maximum, so it did not rise. You may still get telepathy.
  source: eat.c cpostfx

- text: You feel that was a bad idea.
  games: slashem
  means: The wraith corpse drained an experience level instead of giving one, as 1 in 10 do.
  source: eat.c cpostfx

- text: You don't feel so good ...
  games: slashem
  means: The wraith corpse cost you 4 maximum HP and 8 maximum energy, as 1 in 10 do.
  source: eat.c cpostfx

- text: You feel something strange for a moment.
  games: slashem
  means: The wraith corpse did nothing, as 2 in 10 do.
  source: eat.c cpostfx

- text: You feel physically and mentally stronger!
  games: slashem
  means: The wraith corpse gave you 4 maximum HP and 8 maximum energy and refilled both, as 1 in 10 do.
  source: eat.c cpostfx

- text: You feel that was a smart thing to do.
  games: slashem
  means: The wraith corpse gave you an experience level, as half do.
  source: eat.c cpostfx

- text: The blood in this corpse has coagulated!
  games: slashem
  means: As a vampire you can drain only a corpse that is at most 5 turns old.
  source: eat.c eatcorpse

- text: There is no blood left in this corpse!
  games: slashem
  means: The corpse is already drained or partly eaten, so a vampire gets nothing from it.
  source: eat.c eatcorpse

- text: "Ugh.  Rotten egg."
  games: core
  means: "The egg was stale: you will be confused and stunned, and vomit in 10 to 40 turns. It is not deadly. A unicorn horn or eucalyptus leaf cures it."
  source: eat.c fprefx

- text: This food really hits the spot!
  games: 3.6.7 5.0.0
  means: You began a food ration with 200 nutrition or less. It is only flavor, and finishing it is safe.
  source: eat.c fprefx

- text: That food really hit the spot!
  games: 3.4.3 slashem
  means: You began a food ration with 200 nutrition or less. It is only flavor, and finishing it is safe.
  source: eat.c fprefx

- text: Oh wow, like, superior, man!
  games: core
  means: You began a food ration with 200 nutrition or less. It is only flavor, and finishing it is safe.
  source: eat.c fprefx

- text: This satiates your stomach!
  games: 3.6.7 5.0.0
  means: You began a food ration with about 200 to 700 nutrition, so you will end up about Satiated. Finishing it is safe, but eat nothing more.
  source: eat.c fprefx

- text: That satiated your stomach!
  games: 3.4.3 slashem
  means: You began a food ration with about 200 to 700 nutrition, so you will end up about Satiated. Finishing it is safe, but eat nothing more.
  source: eat.c fprefx

- text: Yak - dog food!
  games: core
  means: "You ate a tripe ration: 1 experience point, and half the time nausea that confuses and stuns you before you vomit (never for a Caveman or orc). Tripe is better given to a pet."
  source: eat.c fprefx

- text:
    - Mmm, tripe... not bad!
    - "Tastes great!  Less filling!"
  games: core
  means: As an orc or a carnivorous animal, you eat tripe with no risk of nausea.
  source: eat.c fprefx

- text: This tripe ration is surprisingly good!
  games: 3.6.7 5.0.0
  means: As an orc or a carnivorous animal, you eat tripe with no risk of nausea.
  source: eat.c fprefx

- text: That tripe ration was surprisingly good!
  games: 3.4.3 slashem
  means: As an orc or a carnivorous animal, you eat tripe with no risk of nausea.
  source: eat.c fprefx

- text: A little goes a long way.
  games: 3.6.7 5.0.0
  means: You are eating a lembas wafer as an elf, and get more nutrition from it than others do.
  source: eat.c fprefx

- text: "!#?&* elf kibble!"
  games: 3.6.7 5.0.0
  means: You are eating a lembas wafer as an orc, and get less nutrition from it than others do.
  source: eat.c fprefx

- text:
    - Core dumped.
    - Segmentation fault -- core dumped.
    - Bus error -- core dumped.
    - Yo' mama -- core dumped.
  games: core
  means: It is a joke for eating an apple or pear. The game has not crashed, and nothing is wrong.
  source: eat.c fprefx

- text: "Delicious!  Must be a Macintosh!"
  games: vanilla
  means: It is a joke for eating an apple or pear. The game has not crashed, and nothing is wrong.
  source: eat.c fprefx

- text:
    - My, this is a yummy {item}!
    - My, this is a primo {item}!
  games: 3.6.7 5.0.0
  means: You ate the fruit named in your options, a slime mold by default. It is only flavor.
  source: eat.c fprefx

- text:
    - My, that was a yummy {item}!
    - My, that was a primo {item}!
  games: 3.4.3 slashem
  means: You ate the fruit named in your options, a slime mold by default. It is only flavor.
  source: eat.c fprefx

- text:
    - You hear sinister laughter as you fall asleep...
    - "\"Heigh-ho, ho-hum, I think I'll skip work today.\""
  games: 3.6.7 5.0.0
  means: The apple was cursed, and puts you to sleep for 20 to 30 turns. Sleep resistance prevents it.
  source: eat.c fpostfx

- text: The pink sugar coating hid a silver wishing pill!
  games: slashem
  means: The pill gave you a wish, as 1 in 7 do.
  source: eat.c fprefx

- text:
    - You feel your stomach twinge.
    - You feel rather ill....
  games: slashem
  means: "The pill or mushroom was poisonous: 1 to 15 damage and 1 to 4 Strength lost. Poison resistance prevents it."
  source: eat.c fprefx

- text:
    - Everything begins to get blurry.
    - That mushroom tasted a little funny.
  games: slashem
  means: The pill or mushroom stunned you for 30 turns.
  source: eat.c fprefx

- text:
    - "Oh wow!  Look at the lights!"
    - Whoa! Everything looks groovy!
  games: slashem
  means: The pill or mushroom makes you hallucinate for 150 turns.
  source: eat.c fprefx

- text: That tasted like vitamins...
  games: slashem
  means: The pill gave you 600 nutrition.
  source: eat.c fprefx

- text: You feel drowsy...
  games: slashem
  means: The pill put you to sleep for up to 49 turns.
  source: eat.c fprefx

- text: Wow... everything is moving in slow motion...
  games: slashem
  means: The pill made you very fast for 200 to 209 turns.
  source: eat.c fprefx

- text: You feel warm inside.
  games: slashem
  means: The holy wafer healed 20 to 39 HP, as you are lawful.
  source: eat.c fpostfx

- text: You feel a burning inside!
  games: slashem
  means: A holy wafer did 10 to 19 damage because you are chaotic, though it cannot kill; or you ate the Eye of the Beholder, for 150 to 199 damage.
  source: eat.c fpostfx

- text:
    - Magic spreads through your body as you digest the ring.
    - Magic spreads through your body as you digest the amulet.
  games: core
  means: You absorbed its magic for good, as happens with 1 ring in 3 and 1 amulet in 5.
  source: eat.c accessory_has_effect; eat.c eataccessory

- text: This ring is indigestible!
  games: core
  means: It is a ring of slow digestion, which cannot be eaten. Trying acts like rotten food.
  source: eat.c doeat

- text: Ulch - that {item} was rustproofed!
  games: 3.6.7 5.0.0
  means: "As a rust monster you bit a rustproof item: it lost its rustproofing, and you are stunned for up to 9 turns."
  source: eat.c doeat

- text: Ulch - That {item} was rustproofed!
  games: 3.4.3 slashem
  means: "As a rust monster you bit a rustproof item: it lost its rustproofing, and you are stunned for up to 9 turns."
  source: eat.c doeat

- text:
    - "{item} smells like it could be tainted!"
    - "{item} smells like it could be tainted!  Eat it anyway?"
  games: core
  means: Do not eat it. Your blessed food detection warns that the corpse is old enough to give deadly food poisoning.
  source: eat.c edibility_prompts

- text:
    - "{item} smells like it could be something very dangerous!"
    - "{item} smells like it could be something very dangerous!  Eat it anyway?"
  games: core
  means: Do not eat it. Your blessed food detection warns that it would turn you to stone or into green slime.
  source: eat.c edibility_prompts

- text:
    - "{item} smells like it could be rotten!"
    - "{item} smells like it could be rotten!  Eat it anyway?"
  games: core
  means: "Your blessed food detection warns that it is going bad: it may hurt a little, or confuse, blind or knock you out. It would not give food poisoning."
  source: eat.c edibility_prompts

- text:
    - "{item} smells like it might be poisonous!"
    - "{item} smells like it might be poisonous!  Eat it anyway?"
  games: core
  means:
    3.6.7 5.0.0: "Your blessed food detection warns that it is poisonous and you do not resist: it can do 1 to 15 damage and take 1 to 4 Strength."
    3.4.3 slashem: "Your blessed food detection warns that it is poisonous and you do not resist: it can do 1 to 15 damage and take 1 to 4 Strength. Medusa's corpse can get only this warning, and turns you to stone."
  source: eat.c edibility_prompts

- text: "{item} smells like it might have been poisoned.  Eat it anyway?"
  games: 3.6.7 5.0.0
  means: Your blessed food detection warns that the apple is cursed, and can put you to sleep for 20 to 30 turns.
  source: eat.c edibility_prompts

- text: "{item} smells rather acidic.  Eat it anyway?"
  games: core
  means: "Your blessed food detection warns that it is acidic: 1 to 15 damage."
  source: eat.c edibility_prompts

- text: "{item} smells unhealthy.  Eat it anyway?"
  games: core
  means: Your blessed food detection warns that it is meat, which costs a Monk the vegetarian conduct and 1 alignment record.
  source: eat.c edibility_prompts

- text:
    - "{item} smells foul and unfamiliar to you.  Eat it anyway?"
    - "{item} smells unfamiliar to you.  Eat it anyway?"
  games: core
  means: Your blessed food detection warns that eating it would break your vegan ("foul") or vegetarian conduct.
  source: eat.c edibility_prompts

- text: Your nose stops tingling and your sense of smell returns to normal.
  games: core
  means: The one warning about bad food that blessed food detection gave you is now used up.
  source: eat.c doeat

- text: It smells like {any}.
  games: core
  means:
    vanilla: The tin holds that monster's meat, with the corpse's effects but never food poisoning. Say no to cockatrice, chickatrice, Medusa, green slime, your own race, dogs, cats and werecreatures. Hallucination makes the name false.
    slashem: The tin has that corpse's effects, but never food poisoning. Say no to cockatrice, chickatrice, basilisk, asphynx, Medusa, green slime, your own race, dogs, cats and werecreatures. Hallucination makes the name false.
  source:
    3.4.3 slashem: eat.c opentin
    3.6.7 5.0.0: eat.c consume_tin

- text: It smells like chicken.
  games: 3.6.7 5.0.0
  means: "The tin holds cockatrice or chickatrice meat. You see this when you resist stoning or are hallucinating: without stoning resistance, eating it kills you."
  source: eat.c consume_tin

- text: It contains spinach.
  games: core
  means:
    3.4.3 slashem: "The tin is spinach and not cursed. Eat it: it raises Strength, and gives 600 nutrition, so beware of choking if Satiated."
    3.6.7 5.0.0: "The tin is spinach and not cursed. Eat it: it raises Strength, and gives 400 to 600 nutrition, so beware of choking if Satiated."
  source:
    3.4.3 slashem: eat.c opentin
    3.6.7 5.0.0: eat.c consume_tin

- text:
    - It contains some decaying green substance.
    - It contains some decaying {color} substance.
    - It contains some decaying substance.
  games: core
  means: "The tin is cursed spinach. Do not eat it: it lowers Strength."
  source:
    3.4.3 slashem: eat.c opentin
    3.6.7 5.0.0: eat.c consume_tin

- text:
    - This makes you feel like Popeye!
    - This makes you feel like Swee'pea!
  games: core
  means: You ate spinach, which raises your Strength.
  source:
    3.4.3 slashem: eat.c opentin
    3.6.7 5.0.0: eat.c consume_tin

- text:
    - This makes you feel like Olive Oyl!
    - This makes you feel like Bluto!
  games: 3.6.7 5.0.0
  means: You ate spinach, but sustain ability kept your Strength from rising.
  source: eat.c consume_tin

- text: It turns out to be empty.
  games: core
  means: The tin was empty, and is used up.
  source:
    3.4.3 slashem: eat.c opentin
    3.6.7 5.0.0: eat.c consume_tin

- text:
    - It's full of air elemental souffle.
    - It's full of dehydrated water.
  games: 5.0.0
  means: The tin was empty, and is used up.
  source: eat.c consume_tin

- text: Eating {any} food made your {body} very slippery.
  games: 3.6.7 5.0.0
  means: "The tin was greasy: for 5 to 15 turns you drop your wielded weapon, and your rings if you wear no gloves. Apply a non-cursed towel or wait it out, then pick them up."
  source: eat.c consume_tin

- text: Eating {any} food made your {body} even more slippery.
  games: 5.0.0
  means: "The tin was greasy: for 5 to 15 turns you drop your wielded weapon, and your rings if you wear no gloves. Apply a non-cursed towel or wait it out, then pick them up."
  source: eat.c consume_tin

- text: Eating deep fried food made your {body} very slippery.
  games: 3.4.3 slashem
  means: "The tin was greasy: for 1 to 15 turns you drop your wielded weapon, and your rings if you wear no gloves. Apply a non-cursed towel or wait it out, then pick them up."
  source: eat.c opentin

- text: You consume rotten {any}.
  games: core
  means: "The tin was rotten: you get the monster's effects but no nutrition, and will be confused and stunned and vomit in 10 to 24 turns. It is not food poisoning. Cursed tins are always rotten."
  source:
    3.4.3 slashem: eat.c opentin
    3.6.7 5.0.0: eat.c consume_tin

- text: It is not so easy to open this tin.
  games: core
  means: You wield nothing that opens tins, so it takes 10 turns or more, and you may give up at 50. A wielded dagger takes 3, and a tin opener less.
  source: eat.c start_tin

- text: The tin opens like magic!
  games: core
  means: The tin is blessed, so it opens within a turn or so.
  source: eat.c start_tin

- text: The tin seems easy to open.
  games: 3.6.7 5.0.0
  means: The tin is blessed, so it opens within a turn or so.
  source: eat.c start_tin

- text: The tin slips from your {body}.
  games: core
  means: Your fingers are slippery, so you dropped the tin. Apply a towel or wait, then pick it up.
  source: eat.c start_tin

- text: You give up your attempt to open the tin.
  games: core
  means: You spent 50 turns without opening it. Try again, ideally wielding a tin opener or dagger.
  source: eat.c opentin

- text:
    - It smells kind of like {any}.
    - The smell is unfamiliar.
  games: slashem
  means: The tin holds a monster that you have never eaten, so you learn its class at most. It could be a cockatrice.
  source: eat.c opentin

- text: You resume your meal.
  games: core
  means: You went back to food that you were interrupted in eating. A corpse gives its intrinsics only when you finish it.
  source: eat.c doeat

- text: You resume the last bite of your meal.
  games: 3.6.7
  means: You went back to food that you were interrupted in eating. A corpse gives its intrinsics only when you finish it.
  source: eat.c doeat

- text: You consume the last bite of your meal.
  games: 5.0.0
  means: You went back to food that you were interrupted in eating. A corpse gives its intrinsics only when you finish it.
  source: eat.c doeat
