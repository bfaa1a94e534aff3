- title: Curing stoning
  games: core
  aliases: [stoning, petrification, turning to stone]
  urgent: true
  lead: "Act now: eat a lizard corpse or an acidic one, quaff a potion of acid, cast stone to flesh on yourself, or pray. You have about two actions after \"You are slowing down.\" A unicorn horn does not help."
  facts:
    - The count is 5 turns, but you are paralyzed from "Your limbs have turned to stone." The first bite cures, and a lizard never rots.
    - Acidic corpses include acid blobs, spotted and ochre jellies, green molds and yellow dragons. A tin of lizard works, but can take too long to open.
    - Polymorphing into a form that resists stoning also cures it. A worn amulet of life saving brings you back.
    - Even when cured you have lost intrinsic speed.
    - slashem: Putting on an amulet versus stone also cures it.
  asks:
    - how do i cure stoning
    - im turning to stone what do i do
    - cockatrice hissed and im slowing down
    - limbs are stiffening help
    - how to stop petrification
    - getting stoned and no lizard
    - does a unicorn horn cure stoning
    - does a potion of acid stop stoning
    - can i pray to fix petrifying
  source: timeout.c stoned_dialogue; eat.c fix_petrification; eat.c cprefx; potion.c peffects; zap.c zapyourself; pray.c fix_worst_trouble; polyself.c polymon; apply.c use_unicorn_horn

- title: Turns left when stoning
  games: core
  aliases: [stoning timer]
  urgent: true
  lead: "Stoning kills in 5 turns, but you can act on only the first two: after \"You are slowing down.\" and \"Your limbs are stiffening.\" Then you are paralyzed. Eat a lizard, quaff acid or pray at once."
  facts:
    - Being Burdened or worse can cost you one of those actions, and stoning takes away intrinsic speed.
  asks:
    - how many turns do i have when turning to stone
    - how long does stoning take
    - petrification countdown
    - can i finish the fight before eating my lizard
    - is it too late once my limbs have turned to stone
    - how fast does delayed stoning kill
  source: timeout.c stoned_dialogue; timeout.c nh_timeout

- title: Lizard corpses
  games: core
  aliases: [lizard]
  lead: A lizard corpse cures stoning at the first bite, and cuts confusion and stunning to 2 turns once eaten. It never rots away or turns tainted, so carry one outside your bag.
  facts:
    - 3.4.3 3.6.7 slashem: Carrying one also removes the extra danger of a cockatrice's hiss at new moon.
      5.0.0: Carrying one does not lessen the danger of a cockatrice's hiss at new moon.
    - It does nothing for sliming or illness, or for instant stoning such as touching a cockatrice corpse.
  asks:
    - why carry a lizard corpse
    - what does eating a lizard cure
    - do lizard corpses rot
    - is my old lizard corpse still safe
    - does a lizard fix confusion
    - should i keep this dead lizard
    - how long does a lizard corpse last
    - does a lizard corpse go bad
  source:
    3.4.3 3.6.7 slashem: eat.c cprefx; eat.c cpostfx; mkobj.c start_corpse_timeout; eat.c eatcorpse; mhitu.c hitmu
    5.0.0: eat.c cprefx; eat.c cpostfx; mkobj.c start_corpse_timeout; eat.c eatcorpse; mhitu.c hitmu; uhitm.c mhitm_ad_ston

- title: Curing sliming
  games: core
  aliases: [sliming, green slime, turning into slime]
  urgent: true
  lead: "Burn it off within 10 turns: zap a wand of fire at yourself (12d6 damage), read a scroll of fire or step on a fire trap. Praying, casting cure sickness or putting on an amulet of unchanging also cures it. A unicorn horn does not."
  facts:
    - Fire cures it even if you resist fire, and a monster's fire attack will do. A fire ray that you reflect does not, nor a scroll of fire read while confused.
    - Invoking the Staff of Aesculapius cures it, as does polymorphing into a fiery monster.
    - Healing potions, holy water, lizards and eucalyptus do nothing for it.
    - 3.6.7: Center a blessed scroll of fire on yourself. It does five times the damage.
      5.0.0: Center a blessed scroll of fire on yourself, at five times the damage. A fire trap does not go off while you levitate or fly.
  asks:
    - how do i cure sliming
    - green slime touched me what do i do
    - im turning into slime
    - turning a little green help
    - how to stop being slimed
    - does a unihorn cure slime
    - how many turns until i become a green slime
    - does fire cure sliming
    - does cure sickness remove slime
  source:
    3.4.3 3.6.7 slashem: timeout.c burn_away_slime; zap.c zapyourself; spell.c spelleffects; do_wear.c Amulet_on; pray.c fix_worst_trouble; polyself.c polymon; artifact.c arti_invoke; mhitu.c hitmu; read.c seffects
    5.0.0: timeout.c burn_away_slime; zap.c zapyourself; spell.c spelleffects; do_wear.c Amulet_on; pray.c fix_worst_trouble; polyself.c polymon; artifact.c arti_invoke; artifact.c invoke_healing; mhitu.c hitmu; uhitm.c mhitm_ad_slim; read.c seffects

- title: Curing food poisoning
  games: core
  aliases: [food poisoning, FoodPois, tainted corpse]
  urgent: true
  lead:
    3.4.3 3.6.7 5.0.0: You die in 10 to 19 turns. Apply a noncursed unicorn horn, eat a eucalyptus leaf, quaff noncursed extra or full healing, blessed healing or holy water (if not chaotic), cast cure sickness, vomit, or pray.
    slashem: You die in 10 to 19 turns. Quaff healing, noncursed extra or full healing, or holy water (if not chaotic), eat a eucalyptus leaf, cast cure sickness, vomit, pray, or apply a noncursed unicorn horn.
  facts:
    - Poison resistance neither prevents nor cures it. The eucalyptus leaf must not be cursed.
    - 3.4.3 3.6.7 5.0.0: A unicorn horn can fail, so apply it again until the status clears.
      slashem: A +0 unicorn horn works only 3 times in 10, so apply it again until the status clears.
    - 5.0.0: If time runs out, you still recover with a chance of your Constitution in 100, and lose a point of it.
  asks:
    - how do i cure food poisoning
    - foodpois what do i do
    - ate a tainted corpse help
    - ulch that meat was tainted now what
    - i ate an old corpse and feel deathly sick
    - how long until food poisoning kills me
    - does praying fix foodpois
    - does vomiting cure food poisoning
    - ate a zombie corpse am i dead
  source: eat.c eatcorpse; apply.c use_unicorn_horn; eat.c fpostfx; potion.c healup; potion.c peffects; eat.c vomit; pray.c fix_worst_trouble; timeout.c nh_timeout

- title: Curing illness
  games: core
  aliases: [terminal illness, TermIll, sickness, disease]
  urgent: true
  lead:
    3.4.3 3.6.7 5.0.0: Illness kills. Apply a noncursed unicorn horn, eat a eucalyptus leaf, quaff noncursed extra or full healing, blessed healing or holy water (if not chaotic), cast cure sickness, or pray. Vomiting does not cure it.
    slashem: Illness kills. Quaff healing, noncursed extra or full healing, or holy water (if not chaotic), eat a eucalyptus leaf, cast cure sickness, pray, or apply a noncursed unicorn horn. Vomiting does not cure it.
  facts:
    - You have 20 turns plus up to your Constitution less 1. Each further infection cuts what is left to about a third.
    - Pestilence, Demogorgon, Juiblex, Scorpius and a cursed unicorn horn cause it. Poison resistance does not help.
    - Invoking the Staff of Aesculapius also cures it.
  asks:
    - how do i cure terminal illness
    - status says ill what do i do
    - termill help
    - demogorgon made me sick
    - pestilence gave me a disease
    - juiblex made me deathly sick
    - cursed unicorn horn made me ill
    - what cures sickness
    - does holy water cure illness
  source: mhitu.c diseasemu; apply.c use_unicorn_horn; eat.c fpostfx; potion.c healup; potion.c peffects; eat.c vomit; pray.c fix_worst_trouble

- title: Avoiding food poisoning
  games: core
  aliases: [old corpses, corpse age]
  lead:
    3.4.3 3.6.7 5.0.0: A corpse cannot give food poisoning until it is 60 turns old, or 40 if cursed, but those of zombies, mummies and vampires are old from the start. Lizards and lichens never do. Poison resistance is no protection.
    slashem: A corpse cannot give food poisoning until it is 60 turns old, or 40 if cursed, but those of undead and Frankenstein's Monster may be old from the start. Lizards and lichens never do. Poison resistance is no protection.
  facts:
    - Under 40 turns old, a noncursed corpse also avoids the milder "You feel sick" damage of age.
    - A corpse that you did not see die may be any age.
  asks:
    - how old can a corpse be before it is tainted
    - how long do corpses stay safe to eat
    - does poison resistance prevent food poisoning
    - how fresh must a corpse be
    - is a 30 turn old corpse ok
    - when do corpses go bad
    - how do i know if a corpse is fresh
    - why did i get food poisoning
    - what causes food poisoning
  source: eat.c eatcorpse; mon.c make_corpse

- title: Stopping strangulation
  games: core
  aliases: [strangulation, strangled, amulet of strangulation]
  urgent: true
  lead: "Take the amulet off: you have about 5 turns. If it is cursed, pray, or uncurse it with a scroll of remove curse or by dipping it in holy water and then remove it. You cannot eat or drink meanwhile."
  facts:
    - Prayer counts it as major trouble, and destroys the amulet.
    - 3.4.3 3.6.7 5.0.0: Zapping yourself with cancellation uncurses it too, but cancels your whole pack.
      slashem: Zapping yourself with cancellation uncurses it too, but cancels your whole pack, and works only 1 time in 6 if you have magic resistance.
    - 3.6.7 5.0.0: Polymorphing into a form that cannot be strangled stops it for as long as that form lasts.
  asks:
    - im being strangled what do i do
    - put on an amulet of strangulation help
    - it constricts my throat
    - cursed amulet is choking me
    - how do i survive strangulation
    - cant remove strangling amulet
    - how many turns until strangulation kills
  source:
    3.4.3 slashem: do_wear.c Amulet_on; do_wear.c Amulet_off; timeout.c nh_timeout; pray.c fix_worst_trouble; potion.c dodrink; eat.c doeat; zap.c cancel_item; zap.c cancel_monst
    3.6.7 5.0.0: do_wear.c Amulet_on; do_wear.c Amulet_off; timeout.c nh_timeout; pray.c fix_worst_trouble; potion.c dodrink; eat.c doeat; zap.c cancel_item; polyself.c check_strangling; zap.c cancel_monst

- title: Choking on food
  games: core
  aliases: [choking, overeating, satiated]
  lead: Eating while Satiated chokes you if nutrition reaches 2,000, which kills 19 times in 20. Stop at "You're having a hard time getting all of it down." A meal begun when not Satiated cannot choke you.
  facts:
    - Satiated begins above 1,000, and the warning comes at 1,500. Food that goes down in one turn can jump past the warning.
    - 3.4.3 3.6.7 slashem: With an amulet of magical breathing, or a breathless form, you never choke to death. Life saving also works.
      5.0.0: With an amulet of magical breathing, a breathless form or a ring of hunger you vomit instead. Life saving also works.
  asks:
    - is it safe to eat while satiated
    - can i choke to death on food
    - when do you choke
    - having a hard time getting it all down should i continue
    - im satiated can i eat this dragon
    - how do i avoid choking
    - what happens if i overeat
    - what happens if i eat too much
  source: eat.c choke; eat.c lesshungry; eat.c bite; eat.c doeat

- title: Escaping an eel's grip
  games: core
  aliases: [eel, drowning attack, kraken, wrapped]
  urgent: true
  lead:
    3.4.3 3.6.7 slashem: Its next wrap hit drowns you, whatever your HP, even if you levitate. Teleport yourself or it away, kill it, or scare it with Elbereth or a scroll of scare monster. Magical breathing makes you safe.
    5.0.0: Its next wrap hit drowns you, even if you levitate. Teleport yourself or it away, kill it, or drop scare monster. Elbereth scares an eel, but you cannot engrave in a kraken's grip. Magical breathing makes you safe.
  facts:
    - Walking away works only 3 times in 40. Prayer does not count being held as trouble.
    - It can drown you only while it is in water, so freezing its square with cold also saves you.
    - 3.4.3 slashem: You cannot engrave Elbereth while levitating.
      3.6.7 5.0.0: You cannot engrave Elbereth while levitating, and it does not work in Gehennom or on the Planes.
    - 5.0.0: A wand of opening or knock, zapped at it or yourself, frees you.
  asks:
    - eel swings itself around me what do i do
    - grabbed by a giant eel help
    - kraken has me wrapped
    - how do i escape a drowning attack
    - electric eel is holding me
    - about to be drowned by a sea monster
    - does levitation save me from an eel
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; hack.c domove; monmove.c monflee; monmove.c onscary; engrave.c can_reach_floor
    5.0.0: mhitu.c hitmu; uhitm.c mhitm_ad_wrap; hack.c domove; hack.c escape_from_sticky_mon; monmove.c monflee; monmove.c onscary; zap.c release_hold; engrave.c can_reach_floor

- title: Preventing drowning attacks
  games: core
  aliases: [oilskin against eels]
  lead: An oilskin cloak or a greased outer layer (cloak, else suit, else shirt) makes eels and krakens slip off, and magical breathing stops the drowning itself. Levitation, flying and water walking do not protect you.
  facts:
    - A cursed oilskin or greased item fails 1 time in 3. Grease wears off half the times that it saves you.
    - 3.4.3 3.6.7 5.0.0: Free action does not stop the grab.
      slashem: Free action lets you slip a grab about half the time, more with good Luck.
  asks:
    - how do i protect myself from eels
    - does oilskin stop drowning
    - does a greased cloak stop krakens
    - how to avoid getting grabbed by sea monsters
    - can eels drown me with water walking boots
    - what prevents eel instadeath
    - does magical breathing stop eel drowning
  source:
    3.4.3 3.6.7 slashem: mhitu.c u_slip_free; mhitu.c hitmu
    5.0.0: mhitu.c u_slip_free; mhitu.c hitmu; uhitm.c mhitm_ad_wrap

- title: Falling into water
  games: core
  aliases: [drowning, fell in a moat]
  lead: You crawl out if a free land square is next to you and you can move, dropping gear if you are too laden. Otherwise you drown, unless you can swim, breathe water or teleport. Your pack gets wet either way.
  facts:
    - Scrolls and spellbooks may blank, potions dilute and iron rust.
    - If you are paralyzed, you cannot crawl out.
    - slashem: The Lethe's water also gives you amnesia.
  asks:
    - what happens if i fall in water
    - will i drown if i step in the moat
    - can i swim
    - i walked into a pool will i die
    - can you crawl out of water
    - what if my levitation ends over water
  source: trap.c drown; trap.c water_damage

- title: Sinking in lava
  games: core
  aliases: [stuck in lava]
  urgent: true
  lead: Pray, teleport, or keep moving toward a square that is not lava until you pull yourself out. You sink and die in about 12 to 15 turns, even with fire resistance. Starting to levitate does not free you.
  facts:
    - Pulling free takes at least 4 to 7 moves, and each turn spent on anything else adds 1 to 4, so prayer or teleporting is surer.
    - Prayer counts it as major trouble, but does not work in Gehennom.
  asks:
    - im sinking into lava what do i do
    - stuck in the lava help
    - how do i get out of lava
    - fell in lava with fire resistance now what
    - does levitation get me out of lava
    - can i pray out of lava
  source:
    3.4.3 slashem: trap.c lava_effects; allmain.c moveloop; hack.c domove; trap.c float_up; teleport.c teleds; pray.c fix_worst_trouble
    3.6.7 5.0.0: trap.c lava_effects; trap.c sink_into_lava; allmain.c moveloop; hack.c trapmove; hack.c domove; trap.c float_up; teleport.c teleds; pray.c fix_worst_trouble

- title: Stepping in lava
  games: core
  aliases: [lava, crossing lava]
  lead: Without fire resistance, falling in lava kills at once and burns much of your pack. With it you get stuck and sink. Levitate or fly across, or have both fire resistance and fireproof water walking boots.
  facts:
    - Water walking without fire resistance costs 6d6 damage a step.
    - Even when you survive, lava can destroy scrolls, potions and spellbooks, and it burns boots that are not fireproof or metal.
  asks:
    - does lava kill you instantly
    - can i walk on lava with fire resistance
    - how do i cross lava
    - do water walking boots work on lava
    - what happens if i step in lava
    - is lava an instadeath
  source: trap.c lava_effects

- title: Escaping an engulfer
  games: core
  aliases: [engulfed, swallowed]
  urgent: true
  lead: Hit it until it dies, or zap a wand of digging, opening or teleportation from inside. Digging does not work on vortices or air elementals, but a wand of slow monster does.
  facts:
    - 3.4.3 3.6.7 slashem: Digging leaves the monster with 1 HP.
      5.0.0: Digging leaves the monster with 1 HP, or a unique one such as Juiblex with half of what it had.
    - One that digests kills you when its count runs out. A ring of slow digestion makes it spit you out, and the other kinds expel you in time.
  asks:
    - im engulfed how do i get out
    - swallowed by a purple worm help
    - stuck inside an air elemental
    - trapper got me what do i do
    - how do i escape a vortex
    - juiblex swallowed me
    - does digging work when swallowed
    - inside a lurker above
  source: mhitu.c gulpmu; dig.c zap_dig; zap.c bhitm; teleport.c u_teleport_mon

- title: Being digested
  games: core
  aliases: [digestion, purple worm]
  urgent: true
  lead: Total digestion kills you whatever your HP. Put on a ring of slow digestion to be spat out, zap digging, opening or teleportation, or kill it first. Better AC gives you more turns.
  facts:
    - 3.4.3 slashem: You have 10 minus your AC turns, and a few more from a low-level monster.
      3.6.7: You have about 10 minus your AC turns, plus a third of your Constitution, and a few more from a low-level monster.
      5.0.0: "The count is 3 plus (Constitution + 10 - AC + 0 to 19) divided by the monster's level: often only 4 to 6 turns in a purple worm."
  asks:
    - how long before a purple worm digests me
    - can i die from being digested
    - does slow digestion stop digestion attacks
    - it says thoroughly digests you
    - is being swallowed an instadeath
    - how many turns until totally digested
  source: mhitu.c gulpmu; dig.c zap_dig; zap.c bhitm

- title: Breaking a monster's hold
  games: core
  aliases: [held, grabbed, stuck to a mimic]
  lead: Kill it, teleport it or yourself away, or scare it with a scroll of scare monster. Simply moving away works 3 times in 40, or 3 in 8 if it cannot move.
  facts:
    - An oilskin cloak or greased outer armor prevents hugs and wraps, but not sticking to a mimic or lichen.
    - 5.0.0: A wand of opening or knock frees you. While an owlbear or other hugger holds you, you cannot reach the floor to engrave.
      3.4.3 3.6.7 slashem: Engraving Elbereth also makes it let go, if it respects that.
  asks:
    - owlbear grabbed me how do i get free
    - cannot escape from the mimic
    - stuck to a lichen
    - rope golem is choking me
    - being crushed by a python
    - how do i break free when held
    - monster is holding me and i cant move
  source:
    3.4.3 3.6.7 slashem: hack.c domove; monmove.c monflee; mhitu.c u_slip_free; engrave.c can_reach_floor
    5.0.0: hack.c domove; hack.c escape_from_sticky_mon; monmove.c monflee; mhitu.c u_slip_free; engrave.c can_reach_floor; zap.c release_hold

- title: About to die of low HP
  games: core
  aliases: [low HP, emergency escapes]
  urgent: true
  lead: Quaff healing, engrave Elbereth, take the stairs, zap digging downward, or teleport yourself or the attacker away. Prayer heals you fully, but only if it is safe and your HP is very low (5 or less always counts).
  facts:
    - Adjacent monsters may follow you down stairs. Elbereth does not stop humans, elves or minotaurs.
    - 3.6.7 5.0.0: Elbereth fails in Gehennom and on the Planes.
    - A cursed scroll of teleportation, or any read while confused, usually takes you off the level, but never in Sokoban, on the Planes or with the Amulet.
  asks:
    - im about to die what do i do
    - low hp and surrounded help
    - almost dead what are my options
    - best escape items
    - "3 hp left what now"
    - how do i get out of a losing fight
    - emergency healing options
    - im at 2 hp what do i do
    - down to 1 hp help
    - what do i do when surrounded
  command: "/pray safe since:800 trouble:major"
  source: pray.c in_trouble; pray.c fix_worst_trouble; monmove.c onscary; dig.c zap_dig; read.c seffects; potion.c healup; teleport.c level_tele

- title: HP low enough for prayer
  games: core
  aliases: [critically low HP, one seventh]
  lead:
    3.4.3 slashem: Prayer treats your HP as major trouble when it is 5 or less, or at most 1/7 of your maximum. A successful prayer then heals you fully.
    3.6.7 5.0.0: "Your HP is major trouble at 5 or less, or at most a fraction of your maximum: 1/5 at levels 1 to 5, 1/6 at 6 to 13, 1/7 at 14 to 21, 1/8 at 22 to 29, 1/9 at 30. A maximum over 15 times your level counts as that."
  facts:
    - The prayer timeout must be at most {rule:major-trouble-timeout}, with no bad Luck or angry god, and you must be outside Gehennom.
    - 5.0.0: While polymorphed, low HP counts only if you are unchanging.
  asks:
    - how low must my hp be to pray
    - what hp counts as major trouble
    - will praying heal me at this hp
    - is the hp threshold 1/7
    - when does prayer restore hit points
    - low hitpoint prayer cutoff
  command: "/pray safe since:800 trouble:major"
  source:
    3.4.3 slashem: pray.c in_trouble; pray.c fix_worst_trouble; pray.c can_pray
    3.6.7 5.0.0: pray.c in_trouble; pray.c critically_low_hp; pray.c fix_worst_trouble; pray.c can_pray

- title: Fainting from hunger
  games: core
  aliases: [starving, Weak, Fainting, no food]
  urgent: true
  lead: "Eat anything safe now, or pray: Weak and Fainting are major trouble, and a safe prayer fills your stomach. Each faint leaves you helpless for 10 turns or more, and starvation follows."
  facts:
    - Hungry starts at 150 nutrition, Weak at 50 and Fainting at 0. Hungry alone is only minor trouble.
    - 3.4.3 slashem: You starve below -200 nutrition, less 20 for each point of Constitution.
      3.6.7 5.0.0: You starve below -100 nutrition, less 10 for each point of Constitution.
  asks:
    - im fainting from lack of food
    - starving and no food what do i do
    - weak from hunger help
    - can i pray when weak
    - out of food
    - keep passing out from hunger
    - how do i not starve to death
    - valkyrie needs food badly what do i do
    - what does praying do if im starving
    - does prayer fix hunger
    - will my god feed me
    - does prayer cure starvation
  command: "/pray safe since:800 trouble:major"
  source: eat.c newuhs; pray.c in_trouble; pray.c fix_worst_trouble

- title: Curing lycanthropy
  games: core
  aliases: [lycanthropy, werewolf bite, feverish]
  lead: "Eat a sprig of wolfsbane, quaff holy water, or pray: it is major trouble. A unicorn horn, healing potions and remove curse do not cure it."
  facts:
    - 3.4.3 3.6.7 5.0.0: Holy water cures a chaotic too, but burns for 2d6 damage.
      slashem: Holy water cures a chaotic too, but burns for 6d6 damage. A Lycanthrope by race cannot be cured, and wolfsbane leaves one with 5 HP or less.
    - Until then you change form on about 1 turn in 80, or 1 in 60 at night, shedding or breaking armor. Unchanging stops the changes, and polymorph control lets you refuse them.
  asks:
    - how do i cure lycanthropy
    - bitten by a werewolf and feel feverish
    - i keep turning into a jackal
    - a werejackal bit me how do i cure it
    - wererat infected me
    - how to stop being a were
    - does a unicorn horn cure lycanthropy
    - does prayer fix lycanthropy
    - what is wolfsbane for
    - im turning into a werewolf
    - i keep turning into a wererat or jackal
    - how do i quit being a werewolf
  source:
    3.4.3 3.6.7 slashem: were.c you_unwere; were.c you_were; eat.c fpostfx; potion.c peffects; pray.c fix_worst_trouble; allmain.c moveloop
    5.0.0: were.c you_unwere; were.c you_were; eat.c fpostfx; potion.c peffects; potion.c peffect_water; pray.c fix_worst_trouble; allmain.c moveloop; allmain.c moveloop_core

- title: Preventing lycanthropy
  games: core
  aliases: [catching lycanthropy]
  lead: A werecreature's bite in animal form infects 1 time in 4. A ring of protection from shape changers or wielded Werebane prevents that, and magic cancellation lowers the chance. Eating its corpse infects you too.
  facts:
    - Poison resistance and magic resistance do not help.
  asks:
    - how do you catch lycanthropy
    - how do i avoid getting infected by werewolves
    - what protects against were bites
    - can i eat a werejackal corpse safely
    - chance of lycanthropy per bite
    - does mc stop lycanthropy
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; eat.c cpostfx
    5.0.0: mhitu.c hitmu; uhitm.c mhitm_ad_were; eat.c cpostfx

- title: Curing blindness
  games: core
  aliases: [blind]
  lead: "Eat a carrot, apply a noncursed unicorn horn, quaff extra or full healing or noncursed healing, cast cure blindness, or wait it out. For a cream pie or venom in the face, use #wipe or apply a towel."
  facts:
    - A noncursed potion of see invisible also cures it. Prayer counts it as only minor trouble.
    - While blind you can still read a scroll whose label you have seen, but no spellbook.
  asks:
    - how do i cure blindness
    - im blind what do i do
    - yellow light blinded me
    - raven blinded me how long
    - cream pie in my face
    - cobra spat in my eyes
    - does blindness wear off
    - do carrots cure blindness
    - im blind, how long does it last
  source: eat.c fpostfx; apply.c use_unicorn_horn; potion.c healup; potion.c peffects; do.c wipeoff; apply.c use_towel; pray.c in_trouble; read.c doread

- title: Curing confusion
  games: core
  aliases: [confused]
  lead: Wait it out, apply a noncursed unicorn horn, or eat a lizard corpse, which cuts it to 2 turns. Until then you may step the wrong way, so stay clear of water, lava and peacefuls.
  facts:
    - Scrolls have other effects while you are confused, and spells fail. Prayer counts it as only minor trouble.
  asks:
    - how do i cure confusion
    - im confused how do i fix it
    - umber hulk confused me
    - does confusion wear off
    - get rid of conf status
    - how to stop stumbling around confused
  source: apply.c use_unicorn_horn; eat.c cpostfx; timeout.c nh_timeout; pray.c in_trouble

- title: Curing stunning
  games: core
  aliases: [stunned]
  lead: Wait it out, apply a noncursed unicorn horn, or eat a lizard corpse, which cuts it to 2 turns. Until then your steps go in random directions, so search in place.
  facts:
    - Teleport control does not work while you are stunned.
    - Eating a bat stuns you for 30 turns, and a giant bat for 60. Prayer counts it as only minor trouble.
  asks:
    - how do i cure stun
    - im stunned what do i do
    - ate a bat and now im staggering
    - does stunning wear off
    - how to get rid of stun status
    - reeling and cant walk straight
  source: apply.c use_unicorn_horn; eat.c cpostfx; timeout.c nh_timeout; pray.c in_trouble; teleport.c level_tele

- title: Curing hallucination
  games: core
  aliases: [hallucinating, hallu]
  lead: Apply a noncursed unicorn horn, quaff extra healing, full healing or a potion of sickness, or wait it out. Wielding Grayswandir blocks it. Prayer counts it as only minor trouble.
  facts:
    - 5.0.0: Worn gold dragon scales or scale mail block it too.
    - Meanwhile you cannot tell peaceful monsters from hostile ones, so take care whom you hit.
  asks:
    - how do i cure hallucination
    - im hallucinating how do i stop
    - black light got me
    - ate a yellow mold and everything is cosmic
    - does hallu wear off
    - how to stop tripping
  source:
    3.4.3 3.6.7 slashem: apply.c use_unicorn_horn; potion.c peffects; pray.c in_trouble
    5.0.0: apply.c use_unicorn_horn; potion.c peffects; potion.c peffect_sickness; potion.c peffect_extra_healing; potion.c peffect_full_healing; pray.c in_trouble

- title: Curing deafness
  games: 3.6.7 5.0.0
  aliases: [deaf]
  lead: Deafness wears off by itself. A noncursed unicorn horn cures it, as do extra healing, full healing and noncursed healing. Prayer counts it as only minor trouble.
  asks:
    - how do i cure deafness
    - im deaf how do i fix it
    - does deaf wear off
    - cant hear anything
    - get rid of deaf status
    - does a unihorn fix my hearing
  source: apply.c use_unicorn_horn; potion.c healup; pray.c in_trouble

- title: Curing nausea
  games: core
  aliases: [vomiting, nauseated]
  lead: "Nausea is not deadly: you get confused and stunned, then vomit and are helpless for 2 turns. A noncursed unicorn horn or eucalyptus leaf stops it."
  facts:
    - Vomiting cures food poisoning, though not illness.
  asks:
    - how do i stop vomiting
    - feeling nauseated will i die
    - ate tripe and feel sick
    - ate a rotten egg what now
    - cure for nausea
    - about to throw up
  source: timeout.c vomiting_dialogue; eat.c vomit; apply.c use_unicorn_horn; eat.c fpostfx

- title: Being paralyzed
  games: core
  aliases: [paralysis, frozen]
  lead: "Nothing cures paralysis once it starts: you can only wait. Free action prevents it. Against a floating eye, reflection or being blind also works."
  facts:
    - A monster's paralyzing hit lasts 1 to 10 turns. A floating eye's gaze can last over 100.
    - Magic resistance cuts only the paralysis spell, to 1 turn.
  asks:
    - how do i cure paralysis
    - im frozen and cant move
    - frozen by a floating eye what can i do
    - gelatinous cube paralyzed me
    - how do i prevent paralysis
    - can i break out of being paralysed
    - i hit a floating eye and cant move
  source:
    3.4.3 3.6.7 slashem: uhitm.c passive; mhitu.c hitmu; mcastu.c cast_cleric_spell
    5.0.0: uhitm.c passive; mhitu.c hitmu; uhitm.c mhitm_ad_plys; mcastu.c mcast_paralyze

- title: Regaining drained levels
  games: core
  aliases: [level drain, lost a level]
  lead:
    slashem: "Earn it back: you are left 1 experience point short, so the next kill restores one level. Gain level or blessed full healing also gives one, but restore ability does not. A wraith corpse may give or take one."
    3.4.3: "Earn it back: you are left 1 experience point short, so the next kill restores one level. Gain level, a wraith corpse or blessed full healing also gives one. Restore ability does not."
    3.6.7 5.0.0: A noncursed potion of restore ability returns one lost level, and a blessed one all of them. You are also left just 1 experience point short, so the next kill restores one level.
  facts:
    - Blessed full healing returns one level, but can restore only half of those lost.
    - Being drained at level 1 kills you. A unicorn horn does not restore levels.
    - slashem: A wraith corpse gives a level 1 time in 2, and drains one 1 time in 10.
  asks:
    - how do i get drained levels back
    - vampire drained my level
    - wraith took a level from me
    - does restore ability restore experience levels
    - goodbye level how to undo
    - recover lost xl
  source:
    3.4.3 3.6.7 slashem: exper.c losexp; potion.c peffects; eat.c cpostfx
    5.0.0: exper.c losexp; potion.c peffects; potion.c peffect_restore_ability; potion.c peffect_full_healing; eat.c cpostfx

- title: Restoring lost attributes
  games: core
  aliases: [drained strength, lost stats]
  lead:
    3.4.3 3.6.7 slashem: "Apply a noncursed unicorn horn until it is back, or quaff restore ability: a blessed potion restores every attribute, an uncursed one just one. Prayer counts it as only minor trouble."
    5.0.0: "Quaff restore ability: a blessed potion restores every attribute, an uncursed one just one. The spell also works, and prayer sometimes does. A unicorn horn does not restore attributes in this version."
  facts:
    - The Strength point lost to being Weak from hunger returns when you eat.
  asks:
    - how do i restore lost strength
    - poison lowered my str how to get it back
    - does a unicorn horn restore attributes
    - my stats got drained
    - mind flayer ate my int how do i recover it
    - how to fix reduced dex or con
    - unihorn not restoring my stats
    - why did my strength go down
  source:
    3.4.3 3.6.7 slashem: apply.c use_unicorn_horn; potion.c peffects; pray.c in_trouble
    5.0.0: apply.c use_unicorn_horn; potion.c peffects; potion.c peffect_restore_ability; pray.c in_trouble

- title: What a unicorn horn cures
  games: core
  aliases: [unihorn cures]
  lead:
    3.4.3 slashem: A noncursed unicorn horn can cure illness, food poisoning, blindness, confusion, stunning, hallucination and nausea, and restore lost attributes. It does nothing for stoning, sliming, lycanthropy or HP.
    3.6.7: A noncursed unicorn horn can cure illness, food poisoning, blindness, deafness, confusion, stunning, hallucination and nausea, and restore lost attributes. It does nothing for stoning, sliming, lycanthropy or HP.
    5.0.0: A noncursed unicorn horn can cure illness, food poisoning, blindness, deafness, confusion, stunning, hallucination and nausea. It does nothing for lost attributes, stoning, sliming, lycanthropy or HP.
  facts:
    - 3.4.3 3.6.7 5.0.0: With one ailment, a use fails about 35% of the time, or 23% if blessed.
      slashem: Each try works 3 times in 10, plus 1 in 10 for each point of enchantment, up to 9. A blessed horn tries every ailment, an uncursed one just one.
    - A cursed horn causes an ailment instead, which may be deadly illness.
  asks:
    - which ailments does a unicorn horn cure
    - what can a unihorn fix
    - what does a unicorn horn not cure
    - list of unihorn cures
    - what statuses does applying a unicorn horn remove
    - does a unicorn horn heal hp
  source: apply.c use_unicorn_horn

- title: Recovering from amnesia
  games: core
  aliases: [amnesia, forgot spells]
  lead:
    3.4.3 3.6.7 slashem: "Nothing undoes amnesia: reread your spellbooks, explore or map the levels again, and identify the forgotten items again. A scroll of amnesia or a mind flayer causes it."
    5.0.0: "Amnesia takes only spells and weapon skills, not maps or discoveries. Nothing undoes it: reread your spellbooks, and retrain and #enhance the skills."
  facts:
    - A blessed scroll of amnesia spares your spells.
  asks:
    - how do i recover from amnesia
    - what does amnesia make you forget
    - read a scroll of amnesia now what
    - can i get my forgotten spells back
    - thinking of maud what did i lose
    - mind flayer wiped my memory
  source:
    3.4.3 3.6.7 slashem: read.c forget; spell.c losespells; read.c seffects; mhitu.c hitmu
    5.0.0: read.c forget; spell.c losespells; read.c seffects; read.c seffect_amnesia; mhitu.c hitmu; uhitm.c mhitm_ad_drin

- title: Surviving brain eating
  games: core
  aliases: [brainlessness, mind flayer attack]
  urgent: true
  lead: A mind flayer's tentacle takes 1 or 2 Intelligence, and kills if Intelligence is already 3, even through life saving. Get away or kill it at range. Any helmet blocks 7 tentacles in 8, and a greased one more.
  facts:
    - Grease on the helmet makes tentacles slip off, but wears away half the times that it does.
    - A dunce cap prevents the death and the loss of Intelligence. Magic cancellation and magic resistance do not help.
    - 3.4.3 3.6.7 slashem: A hit also makes you forget maps and discoveries.
      5.0.0: A hit may also take spells or weapon skills.
  asks:
    - mind flayer is eating my brain
    - how do i protect against mind flayers
    - does a helmet stop brain eating
    - does life saving work on brainlessness
    - can int drain kill me
    - my int is 4 and there is a master mind flayer
  source:
    3.4.3 slashem: mhitu.c hitmu; mhitu.c u_slip_free
    3.6.7: mhitu.c hitmu; eat.c eat_brains; mhitu.c u_slip_free
    5.0.0: mhitu.c hitmu; uhitm.c mhitm_ad_drin; eat.c eat_brains; mhitu.c u_slip_free

- title: Removing cursed gear
  games: core
  aliases: [cursed armor, cursed ring, uncursing]
  lead: Read a noncursed scroll of remove curse, cast the spell, or dip the item in holy water, which works while it is worn. Prayer may uncurse it, but most cursed gear is only minor trouble.
  facts:
    - An uncursed scroll reaches only what you wear or wield, and loadstones. A blessed one reaches all of your open inventory. Do not read it confused.
    - 3.4.3 3.6.7 5.0.0: Zapping yourself with cancellation uncurses everything, but also strips enchantments and blanks scrolls and potions.
      slashem: Zapping yourself with cancellation uncurses everything, but strips enchantments and blanks scrolls and potions. With magic resistance it works 1 time in 6.
    - A nymph can steal cursed gear off you.
  asks:
    - how do i take off cursed armor
    - cursed ring is stuck on my finger
    - how do i uncurse an item
    - cant remove my cursed boots
    - put on a cursed amulet how to get it off
    - ways to get rid of a curse
    - cursed helmet wont come off
    - how to remove a dunce cap
    - why cant i take off my cloak
  source:
    3.4.3 3.6.7 slashem: read.c seffects; pray.c in_trouble; zap.c cancel_item; steal.c steal; zap.c cancel_monst
    5.0.0: read.c seffects; read.c seffect_remove_curse; pray.c in_trouble; zap.c cancel_item; steal.c steal; zap.c cancel_monst

- title: Freeing a welded weapon
  games: core
  aliases: [welded, cursed weapon]
  lead: "Uncurse it: read a noncursed scroll of remove curse, cast the spell, or dip it in holy water. Prayer counts it as major trouble only if you have no free hand, as with a two-hander or a cursed shield too."
  facts:
    - With a hand free it is minor trouble, which prayer fixes only sometimes.
    - A nymph can steal it from your hand.
  asks:
    - my weapon is welded to my hand
    - wielded a cursed sword how do i drop it
    - cant unwield cursed weapon
    - cursed two handed weapon help
    - will prayer fix a welded weapon
    - stuck with a cursed mattock
  source:
    3.4.3 3.6.7 slashem: read.c seffects; pray.c in_trouble; steal.c steal
    5.0.0: read.c seffects; read.c seffect_remove_curse; pray.c in_trouble; steal.c steal

- title: Getting rid of a loadstone
  games: core
  aliases: [cursed loadstone]
  lead: "Uncurse it, then drop it: a noncursed scroll of remove curse, the spell, holy water or sometimes prayer will do. While it is cursed you cannot drop it, throw it or put it in a bag."
  facts:
    - Even an uncursed scroll of remove curse reaches a loadstone in your pack.
    - A nymph may steal it, most likely if you carry little else.
  asks:
    - how do i get rid of a loadstone
    - picked up a gray stone and cant drop it
    - stuck with a loadstone
    - burdened by a cursed grey stone
    - cannot drop the stone for some reason
    - can i bag a loadstone
  source:
    3.4.3 3.6.7 slashem: do.c canletgo; read.c seffects; pray.c worst_cursed_item; steal.c steal
    5.0.0: do.c canletgo; read.c seffects; read.c seffect_remove_curse; pray.c worst_cursed_item; steal.c steal

- title: Stuck levitating
  games: core
  aliases: [cursed levitation, cannot get down]
  lead: Pray, as a cursed ring or boots of levitation is major trouble, or uncurse the item and take it off. Floating over a sink pulls off even cursed levitation gear. From a potion, just wait.
  facts:
    - An uncursed potion lasts 10 to 149 turns. A blessed one lasts 250 to 299, and lets you land with >.
    - The fall onto a sink does 25 to 32 damage less your Constitution.
  asks:
    - im stuck levitating how do i get down
    - cursed levitation boots help
    - cursed ring of levitation cant go downstairs
    - how do i stop floating
    - how long does potion levitation last
    - floating and cant pick up food
    - does a sink end levitation
  source:
    3.4.3 3.6.7 slashem: pray.c in_trouble; hack.c dosinkfall; potion.c peffects; do.c dodown
    5.0.0: pray.c in_trouble; hack.c dosinkfall; potion.c peffects; potion.c peffect_levitation; do.c dodown

- title: Ending punishment
  games: core
  aliases: [ball and chain, punished, iron ball]
  lead:
    3.4.3 slashem: Read a noncursed scroll of remove curse while not confused, or cast the spell. Prayer sometimes works, as it is minor trouble. A nymph can steal the ball, and a metal-eating form can eat the chain.
    3.6.7 5.0.0: Read a noncursed scroll of remove curse while not confused, cast the spell, or zap yourself with a wand of opening or knock. Prayer sometimes works, as it is minor trouble.
  facts:
    - Polymorphing into something amorphous, whirly or unsolid lets you slip the chain.
    - 3.4.3 slashem: Zapping yourself with opening only makes the chain quiver.
  asks:
    - how do i get rid of the ball and chain
    - read a scroll of punishment help
    - im chained to a heavy iron ball
    - how to remove punishment
    - does remove curse remove the iron ball
    - being punished for my misbehavior now what
  source:
    3.4.3 3.6.7 slashem: read.c unpunish; read.c seffects; zap.c zapyourself; pray.c in_trouble; polyself.c polymon; steal.c remove_worn_item; eat.c eatspecial
    5.0.0: read.c unpunish; read.c seffects; read.c seffect_remove_curse; zap.c zapyourself; pray.c in_trouble; polyself.c polymon; steal.c remove_worn_item; eat.c eatspecial

- title: Escaping a bear trap
  games: core
  aliases: [bear trap]
  lead: "Keep moving diagonally: you are free after 4 to 7 diagonal tries, while a straight try counts only 1 time in 5. Teleporting also frees you."
  facts:
    - 3.6.7 5.0.0: So does a wand of opening or knock, zapped at yourself or downward.
    - Levitation and flying keep you from being caught.
  asks:
    - how do i get out of a bear trap
    - stuck in a beartrap
    - caught in a bear trap forever
    - fastest way to escape bear trap
    - does moving diagonally help in a bear trap
    - foot is trapped how long
  source:
    3.4.3 slashem: hack.c domove; trap.c dotrap; teleport.c teleds; zap.c zapyourself
    3.6.7: hack.c domove; hack.c trapmove; trap.c dotrap; teleport.c teleds; zap.c zapyourself
    5.0.0: hack.c domove; hack.c trapmove; trap.c dotrap; trap.c trapeffect_bear_trap; teleport.c teleds; zap.c zapyourself

- title: Escaping a pit
  games: core
  aliases: [pit]
  lead: "Keep trying to move: you climb out after 2 to 7 tries. Levitating or teleporting gets you out at once."
  facts:
    - A boulder on your square wastes half of the tries.
  asks:
    - how do i get out of a pit
    - still in a pit
    - fell in a spiked pit and cant leave
    - how many turns to climb out of a pit
    - stuck in a pit
    - does levitation lift me from a pit
  source:
    3.4.3 slashem: hack.c domove; trap.c dotrap; trap.c float_up; teleport.c teleds
    3.6.7: hack.c domove; trap.c climb_pit; trap.c dotrap; trap.c float_up; teleport.c teleds
    5.0.0: hack.c domove; trap.c climb_pit; trap.c dotrap; trap.c trapeffect_pit; trap.c float_up; teleport.c teleds

- title: Escaping a web
  games: core
  aliases: [spider web]
  lead: "Keep trying to move: it takes 1 try at Strength 18, 1 or 2 at 15 to 17, and up to 11 if you are very weak. Wielded Sting cuts you out in one move, and teleporting frees you."
  facts:
    - 3.6.7 5.0.0: So does a wand of opening or knock, zapped at yourself.
  asks:
    - how do i get out of a web
    - stuck to a spider web
    - caught in a web how long
    - does sting cut webs
    - does strength help against webs
    - cant move in a web
  source:
    3.4.3 slashem: hack.c domove; trap.c dotrap; teleport.c teleds; zap.c zapyourself
    3.6.7: hack.c domove; hack.c trapmove; trap.c dotrap; teleport.c teleds; zap.c zapyourself
    5.0.0: hack.c domove; hack.c trapmove; trap.c dotrap; trap.c trapeffect_web; teleport.c teleds; zap.c zapyourself

- title: Getting stolen items back
  games: core
  aliases: [nymph theft, stolen]
  lead: Kill the thief and it drops what it took. A nymph teleports within the level, so hunt her there, best with missiles or a wand, as each of her hits steals again. Monkeys just run off.
  facts:
    - A thief can use what it stole, such as your wands and potions.
    - A nymph can take worn armor and wielded weapons, even cursed ones. Worn items are five times as likely to be picked.
  asks:
    - a nymph stole my stuff how do i get it back
    - monkey ran off with my weapon
    - where did the nymph go with my armor
    - are stolen items gone forever
    - nymph took my bag of holding
    - leprechaun stole my gold can i recover it
  source:
    3.4.3 3.6.7 slashem: steal.c steal; mhitu.c hitmu; steal.c stealgold; steal.c relobj
    5.0.0: steal.c steal; mhitu.c hitmu; uhitm.c mhitm_ad_sedu; steal.c stealgold; steal.c relobj

- title: The Wizard stealing the Amulet
  games: core
  aliases: [Amulet stolen]
  lead: A hit by the Wizard of Yendor steals the Amulet, an invocation item or a quest artifact 1 time in 20. Kill him and he drops it. Magic resistance and magic cancellation do not prevent the theft.
  facts:
    - If a quest artifact is your only magic resistance, losing it leaves you open to his touch of death.
  asks:
    - rodney stole the amulet what do i do
    - wizard of yendor took my quest artifact
    - can the wizard steal my amulet
    - how do i get the amulet back
    - chance that rodney steals
    - does mc stop amulet theft
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; steal.c stealamulet
    5.0.0: mhitu.c hitmu; uhitm.c mhitm_ad_samu; steal.c stealamulet

- title: Curing greasy fingers
  games: core
  aliases: [slippery fingers, Glib]
  lead: Apply a noncursed towel, or wait, usually 15 turns at most. Until then your wielded weapon slips to the floor, and so do your rings if you wear no gloves. A unicorn horn does not help.
  facts:
    - Cursed rings and a welded weapon stay put.
    - 3.6.7 5.0.0: Taking off your gloves also ends it.
    - 5.0.0: "You can also #dip your hands in a fountain, pool or sink."
  asks:
    - my fingers are slippery
    - weapon keeps slipping from my hands
    - how do i cure greasy hands
    - ate fried food from a tin and dropped my sword
    - how long does glib last
    - rings slip off my fingers
  source:
    3.4.3 3.6.7 slashem: do_wear.c glibr; apply.c use_towel; apply.c use_grease; do_wear.c Gloves_off
    5.0.0: do_wear.c glibr; apply.c use_towel; apply.c use_grease; do_wear.c Gloves_off; fountain.c wash_hands

- title: Healing wounded legs
  games: core
  aliases: [wounded legs, xan]
  lead: Wounded legs heal with time. A noncursed potion of speed or royal jelly heals them at once, and prayer counts them as minor trouble. A unicorn horn does not help.
  facts:
    - A xan's prick lasts up to 60 turns less your Dexterity.
    - 5.0.0: Blessed extra healing and noncursed full healing also heal them.
  asks:
    - how do i heal a wounded leg
    - xan pricked my leg
    - leg is in no shape for kicking
    - how long do wounded legs last
    - hurt my leg kicking a wall
    - does a unihorn fix my legs
  source:
    3.4.3 3.6.7 slashem: do.c heal_legs; potion.c peffects; eat.c fpostfx; pray.c in_trouble; mhitu.c hitmu
    5.0.0: do.c heal_legs; potion.c peffects; potion.c peffect_speed; eat.c fpostfx; pray.c in_trouble; mhitu.c hitmu; uhitm.c mhitm_ad_legs

- title: Returning to your own form
  games: core
  aliases: [stuck polymorphed, unpolymorph]
  lead:
    3.4.3 3.6.7 5.0.0: Wait for it to time out, in under 1,000 turns, or let the form's HP fall to 0, which returns you unharmed. Take off any amulet of unchanging first, or that kills you. A form with no hands is major trouble for prayer.
    slashem: Wait for it to time out, or let the form's HP fall to 0, which halves your own HP, or worse. Take off any amulet of unchanging first, or that kills you. A form with no hands is major trouble for prayer.
  facts:
    - slashem: If a monster kills the form, you may first lose the form's level from your own HP and maximum, which can kill you.
    - Zapping yourself with cancellation also ends it, but cancels your pack.
    - Remember to pick up the armor and weapon that you dropped on changing.
  asks:
    - how do i turn back to normal
    - polymorphed into a newt help
    - how long does polymorph last
    - stuck as a brown mold
    - do i die if my polymorphed form dies
    - how to undo polyself
    - stepped on a poly trap and have no hands
  source: polyself.c polymon; polyself.c rehumanize; timeout.c nh_timeout; pray.c in_trouble; zap.c cancel_monst; mhitu.c mdamageu

- title: Boxed in by rock or boulders
  games: core
  aliases: [stuck in a wall, walled in]
  lead: Search for hidden doors, dig out, teleport, or break a boulder with force bolt, striking or a pick-axe. If all eight neighbors are rock, wall or unmovable boulders, it is major trouble and prayer gets you out.
  facts:
    - A closet or dead end usually has a hidden door or passage, which can take 20 or more searches.
    - 3.6.7 5.0.0: A hidden door or passage next to you counts as a way out, so prayer does not help then.
  asks:
    - im boxed in by boulders
    - trapped in a closet with no way out
    - stuck inside solid rock
    - walled in what do i do
    - boulder is blocking my only exit
    - can i pray if im stuck
    - teleported into a sealed room
  source:
    3.4.3 slashem: pray.c in_trouble; pray.c fix_worst_trouble; dig.c zap_dig
    3.6.7 5.0.0: pray.c in_trouble; pray.c stuck_in_wall; pray.c fix_worst_trouble; dig.c zap_dig

- title: Praying to an angry god in an emergency
  games: core
  aliases: [prayer failed]
  lead: Prayer cures nothing while your god is angry, your Luck or alignment is negative, or the timeout is over {rule:major-trouble-timeout}, however bad the trouble. Praying again only makes it worse, so use items or flee.
  facts:
    - Anger does not fade with time. Sacrificing strong fresh corpses at your god's altar removes it.
  asks:
    - i prayed too soon can i pray again
    - god is angry and im dying
    - will my god still save me if angry
    - prayer failed should i try again
    - my god is displeased and im starving
    - does praying twice in a row work
  command: "/altar goal:mollify anger:1 difficulty:10 alignment:neutral"
  source: pray.c can_pray; pray.c prayer_done; pray.c dosacrifice

- title: Surviving a god's wrath
  games: core
  aliases: [divine lightning, wide-angle disintegration beam]
  lead: "A god's lightning kills unless you have reflection or shock resistance. A disintegration beam follows, and only disintegration resistance survives that: reflection and magic resistance do not."
  facts:
    - The beam destroys your shield, cloak, suit and shirt, except a piece that gives reflection or disintegration resistance.
  asks:
    - how do i survive being smitten by my god
    - does reflection stop the wide angle disintegration beam
    - god zapped me with lightning
    - what protects from divine wrath
    - can i live through an angry gods bolt
    - does mr stop a gods beam
  source: pray.c god_zaps_you

- title: Emergencies in Gehennom
  games: core
  aliases: [no prayer in hell]
  lead: "Prayer never helps in Gehennom, and may anger your god. Rely on items: a lizard for stoning, fire for sliming, a unicorn horn for illness, holy water for curses and healing potions for HP."
  facts:
    - 3.6.7 5.0.0: Elbereth does not work there either, but a scroll of scare monster does.
      3.4.3 slashem: Elbereth still works there.
  asks:
    - can i pray in gehennom when dying
    - what do i do in hell instead of praying
    - does prayer cure stoning in gehennom
    - starving in gehennom can i pray
    - which emergency items should i bring to gehennom
    - low hp in hell should i pray
  source: pray.c prayer_done; monmove.c onscary

- title: Deadly poison
  games: core
  aliases: [poison instadeath, the poison was deadly]
  lead:
    3.4.3 3.6.7 slashem: Without poison resistance, a poisoned sting, bite, dart or spike can kill outright at any HP. Poison resistance prevents it entirely. There is no lingering poison to cure.
    5.0.0: "Poison does not kill outright at high HP: its worst result is 10 to 30 damage, with lost maximum HP and attributes. Poison resistance prevents it entirely. There is no lingering poison to cure."
  facts:
    - A monster's poisonous hit poisons 1 time in 8, before magic cancellation, and 1 poisoning in 30 is the worst kind.
    - Lesser poisonings do damage or lower an attribute.
  asks:
    - can poison kill me instantly
    - what does the poison was deadly mean
    - can a killer bee one shot me
    - i got poisoned do i need a cure
    - is poison an instadeath
    - can spiked pits or poisoned darts instakill
    - i got poisoned and died
  source:
    3.4.3 slashem: mon.c poisoned; mhitu.c hitmu
    3.6.7: attrib.c poisoned; mhitu.c hitmu
    5.0.0: attrib.c poisoned; mhitu.c hitmu; uhitm.c mhitm_ad_drst

- title: Caught in a poison gas cloud
  games: core
  aliases: [stinking cloud, gas cloud]
  lead: "Step out of it: each turn inside blinds you and, without poison resistance, does 6 or more damage. Poison resistance stops the damage, and magical breathing stops all of it."
  facts:
    - 3.6.7 5.0.0: If it is hurting you, prayer counts it as major trouble.
    - 5.0.0: A wet towel worn over your face halves the damage.
  asks:
    - something is burning my lungs
    - im in a stinking cloud what do i do
    - how do i survive poison gas
    - coughing and spitting blood
    - what protects against gas clouds
    - does magical breathing stop stinking cloud
  source: region.c inside_gas_cloud; pray.c in_trouble

- title: Stopping teleportitis
  games: core
  aliases: [teleportitis, random teleporting]
  lead: Teleportitis moves you on about 1 turn in 85. If it is from a ring, remove the ring. From a corpse it is permanent unless a gremlin steals it at night, but teleport control lets you choose to stay put.
  facts:
    - Prayer, a unicorn horn and magic resistance do not stop it.
  asks:
    - how do i get rid of teleportitis
    - i keep teleporting randomly
    - ate a leprechaun and now i teleport
    - can teleportitis be cured
    - why do i keep jumping around the level
    - how often does teleportitis trigger
  source:
    3.4.3 slashem: allmain.c moveloop; sit.c attrcurse; teleport.c tele
    3.6.7: allmain.c moveloop; sit.c attrcurse; teleport.c tele; teleport.c scrolltele
    5.0.0: allmain.c moveloop; allmain.c moveloop_core; sit.c attrcurse; teleport.c tele; teleport.c scrolltele

- title: Losing intrinsics to gremlins
  games: core
  aliases: [intrinsic theft]
  lead: At night, a gremlin's claw steals an intrinsic 1 time in 10. It can take fire, cold or poison resistance, telepathy, speed, stealth, see invisible, invisibility, teleportitis, protection or aggravate monster.
  facts:
    - Sleep, shock and disintegration resistance and teleport control are never taken. Regain the rest as you first got them.
    - Magic cancellation and magic resistance do not stop it.
  asks:
    - can gremlins steal my intrinsics
    - gremlin chuckled and i feel warmer
    - which intrinsics can be stolen
    - how can i lose poison resistance
    - are gremlins dangerous at night
    - can i lose an intrinsic
  source:
    3.4.3 3.6.7 slashem: sit.c attrcurse; mhitu.c hitmu
    5.0.0: sit.c attrcurse; mhitu.c hitmu; uhitm.c mhitm_ad_curs

- title: Cursed blindfold
  games: core
  aliases: [cursed towel, stuck blind]
  lead: A cursed blindfold or towel on your face is major trouble, so a safe prayer uncurses it. A noncursed scroll of remove curse or holy water also works. Then take it off.
  facts:
    - While blind you can read only a scroll whose label you have seen.
  asks:
    - cant take off my blindfold
    - cursed blindfold what do i do
    - towel stuck on my head
    - does prayer fix a cursed blindfold
    - permanently blind from a blindfold
    - how to remove a cursed towel
  source:
    3.4.3 3.6.7 slashem: pray.c in_trouble; read.c seffects; read.c doread
    5.0.0: pray.c in_trouble; read.c seffects; read.c seffect_remove_curse; read.c doread

- title: What causes stoning
  games: core
  aliases: [instant stoning]
  lead: Stoning is instant if you touch a cockatrice or its corpse bare-handed, eat its corpse or Medusa's, or meet Medusa's gaze. A cockatrice's hiss, its egg, or a hit from its corpse gives you a few turns to cure it.
  facts:
    - A lizard corpse helps only with the slow kind. Life saving works on both.
  asks:
    - what can turn me to stone
    - which stoning is instant
    - instant vs delayed petrification
    - why did i get stoned with no warning
    - can a lizard save me from touching a cockatrice
    - all the ways to get petrified
  source:
    3.4.3 3.6.7 slashem: trap.c instapetrify; uhitm.c passive; eat.c cprefx; mhitu.c gazemu; eat.c fpostfx; mhitu.c hitmu
    5.0.0: trap.c instapetrify; uhitm.c passive; eat.c cprefx; mhitu.c gazemu; eat.c fpostfx; mhitu.c hitmu; uhitm.c mhitm_ad_ston

- title: Eating an unknown egg
  games: core
  aliases: [cockatrice egg]
  lead: An unknown egg may be a cockatrice's, and eating that starts turning you to stone. Have a lizard corpse, a potion of acid or a safe prayer ready. Carrying or touching the egg is harmless.
  facts:
    - Thrown at a monster, a cockatrice egg stones it.
  asks:
    - is it safe to eat an unidentified egg
    - can eggs kill me
    - ate an egg and im slowing down
    - can i pick up a cockatrice egg without gloves
    - what does a cockatrice egg do
    - should i eat this egg
  source: eat.c fpostfx; uhitm.c hmon_hitmon

- title: Prayer in an emergency
  games: core
  aliases: [what prayer cures, major trouble]
  lead: "A safe prayer cures major trouble: stoning, sliming, strangling, lava, illness, being Weak, very low HP, lycanthropy, being walled in, or cursed levitation. It fixes the worst first, and may stop there."
  facts:
    - Being held, engulfed or paralyzed is not trouble to your god.
    - Blindness, confusion, stunning, hallucination, punishment and most cursed items are minor. Away from an altar, prayer fixes those only with Luck above 0, and then only sometimes.
    - It needs a timeout of at most {rule:major-trouble-timeout}, no anger or bad Luck, and never works in Gehennom.
    - With an alignment record of exactly 0, even a safe prayer may fix nothing.
  asks:
    - what can prayer save me from
    - which emergencies does praying fix
    - will prayer fix all my problems at once
    - does praying cure deadly conditions
    - what order does prayer fix troubles in
    - what does my god cure
  command: "/pray safe since:800 trouble:major"
  source: pray.c in_trouble; pray.c fix_worst_trouble; pray.c pleased; pray.c can_pray; pray.c prayer_done

- title: Instant deaths
  games: core
  aliases: [instadeaths]
  lead:
    3.4.3 3.6.7 slashem: At any HP you can die of stoning, sliming, illness, poison, drowning, lava, choking, strangling, digestion, brain eating, a death ray or touch, disintegration, beheading, or genociding yourself.
    5.0.0: At any HP you can die of stoning, sliming, illness, drowning, lava, choking, strangling, digestion, brain eating, a death ray, disintegration, beheading, or genociding yourself.
  facts:
    - Magic resistance, reflection, poison resistance, a lizard corpse and a unicorn horn cover most of them.
    - 5.0.0: Poison and the touch of death do heavy damage rather than kill outright.
  asks:
    - what can kill me instantly
    - list of instadeaths
    - what kills you at full hp
    - which deaths ignore hit points
    - ways to die in one hit
    - what instakills should i prepare for
  source:
    3.4.3 slashem: timeout.c nh_timeout; mon.c poisoned; zap.c zhitu; trap.c drown; trap.c lava_effects; eat.c choke; mhitu.c gulpmu; artifact.c artifact_hit; read.c do_genocide
    3.6.7 5.0.0: timeout.c nh_timeout; attrib.c poisoned; zap.c zhitu; trap.c drown; trap.c lava_effects; eat.c choke; mhitu.c gulpmu; artifact.c artifact_hit; read.c do_genocide

- title: Monsters that follow you on stairs
  games: core
  aliases: [fleeing by stairs]
  lead: Only adjacent monsters of kinds that follow, such as trolls, soldiers, vampires and demons, come with you when you change level. Most animals stay behind. A fleeing monster stays too, unless you have the Amulet.
  facts:
    - The Wizard of Yendor, and a shopkeeper who is chasing you, also follow if adjacent. The Wizard stays behind if he has the Amulet.
  asks:
    - will monsters follow me upstairs
    - can i escape by taking the stairs
    - which monsters follow you between levels
    - do enemies chase me down stairs
    - does stair dancing work
    - why did that troll come up the stairs with me
    - can monsters use stairs
  source: mondata.c levl_follower; dog.c keepdogs
