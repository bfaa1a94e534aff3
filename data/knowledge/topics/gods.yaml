- title: Alignment record
  aliases: [alignment points]
  games: core
  lead: Your alignment record is a hidden score of how well you serve your god. Below 0 prayer fails; the Quest and crowning need 20. Killing hostile monsters raises it, and attacking peaceful ones lowers it.
  asks:
    - what is alignment record
    - what does alignment score do
    - why does alignment matter
    - what are alignment points
    - what happens with negative alignment
    - is alignment record the same as being lawful
  source: attrib.c adjalign; pray.c can_pray; quest.c is_pure

- title: Raising alignment
  games: core
  lead: "Kill hostile monsters: most give several points each, up to a cap that grows with the turn count. While your record is negative, a sacrifice at your own altar also raises it, if your god is not angry."
  facts:
    - A monster that was generated peaceful may cost alignment even after it turns hostile.
  asks:
    - how do i raise my alignment
    - how to fix negative alignment
    - how do i become pious
    - i have sinned how do i recover
    - fastest way to gain alignment
    - how to get alignment record back up
  source:
    3.4.3 3.6.7 slashem: mon.c xkilled; makemon.c set_malign; pray.c dosacrifice
    5.0.0: mon.c xkilled; makemon.c set_malign; pray.c offer_corpse

- title: The alignment cap
  aliases: [maximum alignment]
  games: core
  lead: Your alignment record cannot rise above 10, plus 1 for every 200 turns played. So 20, which the Quest and crowning need, is out of reach before turn 2,000.
  asks:
    - what is the max alignment
    - why wont my alignment go up
    - alignment record cap
    - earliest turn i can do the quest
    - can i be pious before turn 2000
    - is there a limit on alignment
  source: attrib.c adjalign

- title: Alignment for the Quest
  games: core
  lead: Your leader wants an alignment record of 20 ("piously") and your original alignment. If you are sent away as impure, kill hostile monsters and check with a stethoscope before you return.
  facts:
    - 3.4.3 3.6.7 slashem: After seven such refusals, the next one bars you for good.
      5.0.0: You may try as often as you like.
  asks:
    - how much alignment do i need for the quest
    - leader says i am not pure enough
    - quest leader rejected me for alignment
    - do i need to be pious for the quest
    - kicked out of quest for bad alignment
    - what record does the leader want
  source: quest.c is_pure; quest.c chat_with_leader

- title: Attacking a peaceful
  games: core
  lead: Angering a peaceful monster costs 1 alignment. A priest of your own god costs 5, while any other priest gains you 2.
  facts:
    - 3.6.7 5.0.0: Peaceful humanoids who see it may turn hostile too, for 1 more each; shopkeepers and priests do not.
  asks:
    - i hit a peaceful by accident
    - penalty for attacking a peaceful monster
    - how much alignment for angering a peaceful
    - does making a monster angry hurt alignment
    - attacked a peaceful dwarf is my god mad
    - zapped a peaceful by mistake
  source: mon.c setmangry

- title: Alignment for killing a peaceful
  games: core
  lead: Killing a monster that was generated peaceful and shares your alignment costs 9 or more alignment; a kind that is always peaceful, 15 or more. If it was still peaceful when it died, you lose 5 more.
  asks:
    - how much alignment do i lose for killing a peaceful
    - is it bad to kill peaceful monsters
    - does killing peacefuls hurt alignment
    - killed a peaceful can i still pray
    - can chaotics kill peacefuls freely
    - alignment cost of killing friendly gnomes
  source: mon.c xkilled; makemon.c set_malign

- title: Killing a priest
  games: core
  lead: Killing a priest of your own god removes all your divine protection and costs alignment. Killing another god's priest leaves your protection alone. A non-chaotic who kills a peaceful temple priest is also a murderer.
  asks:
    - what happens if i kill a temple priest
    - killed a coaligned priest
    - do i lose protection for killing the priest
    - can i kill the priest to get my gold back
    - is it ok to kill priests of moloch
    - penalty for killing aligned cleric
  source: mon.c xkilled

- title: Alignment for the nemesis
  games: core
  lead: Killing your quest nemesis raises your alignment record by a quarter of its cap, on top of the usual gain for the kill.
  asks:
    - does killing the nemesis give alignment
    - quest nemesis alignment bonus
    - reward from my god for the nemesis
    - alignment after killing quest boss
    - how much record for the nemesis
    - is my god pleased when the nemesis dies
  source: mon.c xkilled

- title: Displacing a pet to its death
  games: core
  lead: "If swapping places puts your pet in a trap or water that kills it, 3 times in 4 your god gets angry and you lose 15 alignment: do not pray. If it is only caught or carried off by a trap, you lose 3."
  asks:
    - i swapped with my pet and it drowned
    - you feel guilty about losing your pet like this
    - displaced my dog into a trap
    - pushed my kitten into a pit and it died
    - can i pray after displacing my pet into water
    - penalty for swapping pet onto a trap
  source:
    3.4.3 slashem: hack.c domove
    3.6.7: hack.c domove_core
    5.0.0: hack.c domove_swap_with_pet

- title: Elbereth hypocrisy
  games: 3.6.7 5.0.0
  lead: Attacking while you stand on Elbereth, if the target is peaceful or would be scared by it, erases the engraving and costs 5 alignment (1 to 5 if your record is 5 or less).
  asks:
    - you feel like a hypocrite
    - how much alignment for being a hypocrite
    - elbereth alignment penalty
    - why do i feel like a hypocrite
    - is hypocrite message bad
    - lost alignment on elbereth
  source: mon.c setmangry

- title: A Knight's code
  aliases: [caitiff]
  games: core
  lead: A lawful Knight loses 1 alignment for each attack on a sleeping, paralyzed or fleeing monster ("You caitiff!"), for overeating to the point of choking, and for digging down in a shop.
  facts:
    - The penalty for attacks stops once your record is -10.
    - 5.0.0: Undead are fair game.
  asks:
    - what does you caitiff mean
    - knight code of conduct
    - can knights attack fleeing monsters
    - knight hitting sleeping monster penalty
    - why is my knight losing alignment
    - what is unchivalrous
  source: uhitm.c check_caitiff; eat.c choke; shk.c shopdig

- title: A Samurai's honor
  aliases: [bushido]
  games: core
  lead: A lawful Samurai loses 1 extra alignment for attacking a peaceful monster, for each hit with a poisoned weapon, and for digging up a grave.
  asks:
    - samurai code of conduct
    - you dishonorably attack the innocent
    - can samurai use poison
    - why is my samurai losing alignment
    - what is dishonorable for a samurai
    - bushido rules
  source:
    3.4.3 3.6.7 slashem: uhitm.c check_caitiff; uhitm.c find_roll_to_hit; uhitm.c hmon_hitmon; dig.c dig_up_grave
    5.0.0: uhitm.c check_caitiff; uhitm.c find_roll_to_hit; uhitm.c hmon_hitmon_poison; dig.c dig_up_grave

- title: Poisoned weapons and alignment
  games: core
  lead: A lawful hero loses 1 alignment for each hit with a poisoned weapon, down to a record of -10 (a Samurai has no such floor). Neutrals and chaotics lose nothing.
  asks:
    - can lawfuls use poisoned darts
    - i feel like an evil coward
    - does poison cost alignment
    - poisoned arrows as a neutral
    - penalty for using poisoned weapons
    - is poison ok for chaotics
  source:
    3.4.3 3.6.7 slashem: uhitm.c hmon_hitmon
    5.0.0: uhitm.c hmon_hitmon_poison

- title: A Monk eating meat
  games: core
  lead: A Monk loses 1 alignment each time they eat meat ("You feel guilty."). It costs no Luck and does not anger your god.
  asks:
    - can monks eat meat
    - monk feels guilty after eating a corpse
    - penalty for monk eating meat
    - does a monk have to be vegetarian
    - how bad is breaking vegetarian as a monk
    - monk ate tripe
  source: eat.c violated_vegetarian

- title: Digging up a grave
  aliases: [grave robbing]
  games: core
  lead: Digging up a grave costs a lawful Archeologist 3 alignment and any other lawful 1. Neutrals and chaotics lose none. It abuses Wisdom for everyone.
  asks:
    - is grave robbing bad
    - penalty for digging up graves
    - despicable grave-robber
    - does digging a grave hurt alignment
    - can a neutral dig up graves
    - disturbed the honorable dead
  source: dig.c dig_up_grave

- title: Kicking a headstone
  games: 3.6.7 5.0.0
  lead: Kicking over a headstone costs a lawful hero 1 alignment and abuses Wisdom. Neutrals and chaotics lose no alignment.
  asks:
    - is kicking a gravestone bad
    - penalty for kicking a headstone
    - i kicked a grave
    - does toppling a tombstone cost alignment
    - knocked over a headstone
    - kicking graves as lawful
  source:
    3.6.7: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- title: Cutting down a tree
  games: core
  lead:
    5.0.0: Cutting down a tree costs an elf or a Ranger 1 alignment. Others lose nothing.
    3.4.3 3.6.7 slashem: Cutting down a tree costs no alignment in this version, even for an elf.
  asks:
    - can elves chop trees
    - penalty for cutting down a tree
    - ranger chopping trees alignment
    - is it bad to axe a tree
    - does felling trees anger my god
    - chopped a tree as an elf
  source: dig.c dig

- title: Historic statues
  games: core
  lead: An Archeologist loses 1 alignment for breaking or animating a historic statue, such as those around the Oracle. Other roles lose nothing.
  asks:
    - can archeologists break statues
    - guilty about damaging a historic statue
    - what is a historic statue
    - penalty for smashing the oracle statues
    - does breaking statues cost alignment
    - stone to flesh on historic statue
  source: zap.c break_statue; trap.c animate_statue

- title: Shoplifting and alignment
  games: core
  lead: Robbing a shop costs a lawful hero 1 alignment and gains a chaotic 1. Neutrals and Rogues are unaffected. Theft does not change Luck.
  facts:
    - Refusing to pay for damage moves alignment in the same way, for Rogues too.
  asks:
    - does stealing from shops hurt alignment
    - is shoplifting bad for lawfuls
    - do chaotics gain alignment for stealing
    - does theft cost luck
    - will my god care if i rob a store
    - alignment penalty for not paying
  source: shk.c rob_shop; shk.c make_happy_shk; shk.c pay_for_damage

- title: Lying to a vault guard
  games: core
  lead: Giving a vault guard a name other than your own costs a lawful hero 1 alignment. Neutrals and chaotics lie for free.
  asks:
    - is lying to the guard bad
    - does saying croesus cost alignment
    - gave the vault guard a fake name
    - can lawfuls lie to the guard
    - penalty for false name in a vault
    - should i tell the guard my real name as a lawful
  source: vault.c invault

- title: Genocide and alignment
  games: core
  lead: Naming a human species for a single genocide costs a lawful hero 1 alignment and gains a chaotic 1; naming a demon does the reverse. Other species, and neutral heroes, are unaffected.
  asks:
    - does genocide hurt alignment
    - is genocide evil for lawfuls
    - alignment penalty for genociding humans
    - will my god be mad about genocide
    - do chaotics gain alignment from genocide
    - genocide alignment change
  source: read.c do_genocide

- title: Healing others and alignment
  games: core
  lead: Casting a healing spell on a tame or peaceful monster gains a Healer 1 alignment. Any other lawful hero gains 1, and a chaotic loses 1.
  asks:
    - does healing my pet raise alignment
    - healer alignment bonus
    - casting healing on peacefuls
    - do chaotics lose alignment for healing
    - can i farm alignment by healing
    - heal pet alignment
  source: zap.c bhitm

- title: Freeing a trapped monster
  games: core
  lead: "A lawful hero who frees a monster from a trap with #untrap sometimes gains 1 alignment, more often with high Luck."
  asks:
    - does untrapping monsters give alignment
    - reward for helping a monster out of a pit
    - you feel that you did the right thing
    - freeing a monster from a web as lawful
    - is rescuing monsters good
    - untrap alignment bonus
  source: trap.c reward_untrap

- title: Freeing a prisoner
  games: core
  lead: Waking a prisoner so that they say "I'm finally free!" makes them peaceful and gains you 3 alignment.
  asks:
    - what do i get for freeing a prisoner
    - prisoner says i'm finally free
    - do prisoners give alignment
    - should i chat with the prisoner
    - reward for rescuing prisoners
    - prisoner alignment bonus
  source: quest.c prisoner_speaks

- title: Drowning your steed
  games: core
  lead: If your steed dies in water or lava as you dismount, it counts as your kill, with the penalties for killing a pet and 1 more alignment.
  asks:
    - my horse drowned when i dismounted
    - steed fell in lava penalty
    - is it my fault if my pony falls in water
    - dismounted over a moat
    - alignment loss for losing steed
    - got off my horse over water
  source: steed.c dismount_steed

- title: Foocubi and alignment
  games: core
  lead: A chaotic hero gains 1 alignment from each completed encounter with a succubus or incubus. Lawfuls and neutrals lose none.
  asks:
    - does a succubus hurt my alignment
    - is consorting with a foocubus a sin
    - can lawfuls sleep with an incubus
    - chaotic alignment from succubus
    - will my god mind the foocubus
    - foocubus alignment change
  source: mhitu.c doseduce

- title: Vampire blood and alignment
  games: slashem
  lead: Drinking vampire blood costs a lawful hero or a Monk 15 alignment and angers their god. Any other neutral loses 3 alignment. It also turns you into a vampire. Vampires drink it without penalty.
  asks:
    - is drinking vampire blood a sin
    - guilty about drinking such a vile liquid
    - can lawfuls quaff vampire blood
    - vampire blood alignment penalty
    - monk drank vampire blood
    - can i pray after vampire blood
  source: potion.c peffects

- title: An Undead Slayer in undead form
  games: slashem
  lead: An Undead Slayer who picks an undead form with polymorph control loses 5 alignment.
  asks:
    - can an undead slayer polymorph into a vampire
    - how dare you take such a form
    - undead slayer polyself penalty
    - slayer turning into a lich
    - alignment loss for undead form
    - undead slayer poly control
  source: polyself.c polymon

- title: Desecrating your own altar
  games: core
  lead:
    3.4.3 slashem: Kicking, sitting on or engraving on your own god's altar costs 1 Wisdom. It does not anger your god.
    3.6.7 5.0.0: Kicking, sitting on or engraving on your own god's altar costs 1 Wisdom and 1 alignment, or Luck if your record is already negative. It does not anger your god.
  asks:
    - how darest thou desecrate my altar
    - i kicked my own altar
    - engraved on my altar by accident
    - sat on a coaligned altar
    - is my god angry after i kicked the altar
    - can i write elbereth on my altar
    - what happens if i kick an altar
    - what happens if i sit on an altar
  source: pray.c altar_wrath

- title: What angers your god
  games: core
  lead: Praying too soon angers your god. So do offering a former pet or your god's own unicorn, sacrificing your race unless chaotic, and displacing a pet to its death. Bad Luck and low alignment are separate from anger.
  asks:
    - what makes my god angry
    - how did i anger my god
    - why is my god mad
    - causes of divine anger
    - what things piss off your god
    - is low alignment the same as an angry god
  source:
    3.4.3 3.6.7 slashem: pray.c prayer_done; pray.c gods_upset; pray.c dosacrifice
    5.0.0: pray.c prayer_done; pray.c gods_upset; pray.c sacrifice_your_race

- title: Mollifying your god
  aliases: [angry god]
  games: core
  lead: "Anger never times out. Sacrifice at your own altar: a fresh corpse of difficulty 7 or more (11 if chaotic) removes a point. \"Mollified\" means that it is all gone; \"slightly mollified\" that some is left."
  facts:
    - A weaker corpse gives only "a feeling of inadequacy", and does not add up with others.
  asks:
    - how do i calm an angry god
    - does god anger time out
    - how to appease my god
    - my god is angry what do i do
    - will my god forgive me if i wait
    - how do i make my god happy again
  command: "/altar goal:mollify anger:1 difficulty:8"
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_corpse

- title: Divine punishments
  aliases: [smiting]
  games: core
  lead: "An offended god always takes your divine protection. Then, as anger and bad Luck grow: a rebuke, a lost level and Wisdom, cursed items, a ball and chain, a hostile minion, and at worst lightning and disintegration."
  asks:
    - what can an angry god do to me
    - what happens when a prayer fails
    - can my god kill me
    - list of god punishments
    - thou must relearn thy lessons
    - what does smiting do
  source: pray.c angrygods

- title: When prayer is safe
  aliases: [prayer conditions]
  games: core
  lead: You need Luck and alignment of 0 or more, no anger, and a prayer timeout of 0 (up to {rule:minor-trouble-timeout} in minor trouble, {rule:major-trouble-timeout} in major). Never pray in Gehennom or on another god's altar.
  asks:
    - what are the conditions for praying
    - what do i need for a successful prayer
    - why did my prayer fail
    - rules for safe prayer
    - requirements to pray
    - what makes praying unsafe
    - how do i know when i can pray
  command: "/pray safe since:1000"
  source: pray.c can_pray; pray.c prayer_done

- title: Prayer timeout
  games: core
  lead: The prayer timeout is a hidden count that falls by 1 a turn. It starts at 300, and each successful prayer resets it to about 350, with a wide random spread. Sacrifices shorten it; wishes and crowning lengthen it.
  asks:
    - what is prayer timeout
    - how does the prayer timer work
    - how often can i pray
    - prayer cooldown
    - what resets prayer timeout
    - what is the starting prayer timeout
    - how many times can i pray
  command: "/pray safe since:1000"
  source: pray.c pleased; zap.c makewish; pray.c can_pray

- title: The first prayer
  games: core
  lead: The prayer timeout starts at 300, so a first prayer is safe from turn 301. In minor trouble it is safe from turn 201, and in major trouble, such as Weak or nearly dead, from turn 101.
  facts:
    - Your Luck and alignment must be 0 or more, and your god not angry. A wish puts it off.
  asks:
    - when can i first pray
    - earliest safe turn for a prayer
    - how early can i pray
    - how soon after the start can i pray
    - what turn can i start praying
    - can i pray right at the start of a new game
  command: /pray safe after:start now:301
  source:
    3.4.3 3.6.7 slashem: u_init.c u_init; pray.c can_pray; zap.c makewish
    5.0.0: u_init.c u_init_misc; pray.c can_pray; zap.c makewish

- title: Shortening the prayer timeout
  games: core
  lead: Each sacrifice at your own altar takes about 12 turns (21 if chaotic) off the timeout per point of difficulty + 1. "A hopeful feeling" means that some is left; "a feeling of reconciliation" that it is now 0.
  asks:
    - do sacrifices reduce prayer timeout
    - how can i pray again sooner
    - how do i know my prayer timeout is zero
    - lower my prayer timer
    - hopeful feeling vs reconciliation
    - does saccing reset the prayer cooldown
  command: "/altar goal:pray timeout:500 difficulty:5"
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_corpse

- title: Major troubles
  games: core
  lead: "Major troubles: stoning, sliming, strangling, lava, illness, Weak or worse, critically low HP, lycanthropy, being stuck in rock, cursed levitation or blindfold, no usable hands. Safe prayer fixes these first, but not in Gehennom."
  facts:
    - They allow prayer with a timeout of up to {rule:major-trouble-timeout}.
    - 5.0.0: Low HP in a polymorphed form counts only if you have unchanging.
    - slashem: Lycanthropy is no trouble to the Lycanthrope race.
  asks:
    - what counts as major trouble
    - what does prayer fix
    - list of major troubles
    - is weak a major trouble
    - what problems will my god cure
    - what can praying cure
  source: pray.c in_trouble

- title: Minor troubles
  games: core
  lead: "Minor troubles: punishment, cursed worn gear, luckstone or loadstone, blindness, lost attributes, wounded legs, Hungry, stunning, confusion and hallucination. Prayer fixes them only sometimes, and off an altar needs positive Luck."
  facts:
    - They allow prayer with a timeout of up to {rule:minor-trouble-timeout}.
    - Prayer fixes nothing in Gehennom.
  asks:
    - what counts as minor trouble
    - list of minor troubles
    - is hungry enough to pray
    - why didnt prayer fix my cursed armor
    - god was pleased but did not fix anything
    - is being blind a minor trouble
  source: pray.c in_trouble; pray.c pleased

- title: Favors from prayer
  aliases: [prayer boons]
  games: core
  lead: Praying safely in no trouble with a record of 14 or more may bless your weapon, add 5 maximum HP, hint at the Castle's tune, uncurse your pack, or give an intrinsic, a spellbook or a crown. More Luck opens the later ones.
  asks:
    - what do i get for praying when nothing is wrong
    - what boons can prayer give
    - is it worth praying with no trouble
    - list of prayer favors
    - can praying give intrinsics
    - benefits of praying at high luck
  command: "/pray boon luck:5"
  source: pray.c pleased

- title: Praying on an altar
  games: core
  lead: Your own altar makes a safe prayer fix more troubles and blesses any water on it. It does not make an early prayer safe. You need no altar to pray, but prayer never works in Gehennom.
  asks:
    - do i need an altar to pray
    - is praying on an altar better
    - does an altar make prayer safer
    - can i pray anywhere
    - benefit of praying at a coaligned altar
    - does an altar ignore prayer timeout
  source: pray.c pleased; pray.c prayer_done; pray.c water_prayer

- title: Praying on another god's altar
  games: core
  lead: "Step off first: on another god's altar you pray to that god, who fixes nothing. At best you lose 1 alignment, and you may be punished. Turning water there unholy costs 3 Luck and angers your god."
  asks:
    - can i pray on a cross aligned altar
    - prayed at the wrong altar
    - praying on a chaotic altar as lawful
    - is it safe to pray on another gods altar
    - what happens if i pray on a non coaligned altar
    - should i step off the altar to pray
  source: pray.c can_pray; pray.c prayer_done; pray.c pleased

- title: Praying in Gehennom
  games: core
  lead: Prayer never helps in Gehennom, the Valley included, and it usually brings divine punishment and the loss of your protection.
  asks:
    - can i pray in gehennom
    - does prayer work in hell
    - is it safe to pray in the valley
    - since you are in gehennom my god cant help
    - praying below the castle
    - what happens if i pray in gehennom
  source: pray.c prayer_done

- title: Praying as undead or a demon
  games: core
  lead: In undead form, praying to a lawful god (or 1 time in 10 a neutral one) forces you out of that form and hurts you. In demon form you cannot pray to a lawful god.
  facts:
    - 5.0.0: In demon form you also refuse a chaotic god, but not a neutral one.
      3.4.3 3.6.7 slashem: In demon form you also refuse a neutral god.
  asks:
    - can i pray while polymorphed into a vampire
    - praying in undead form
    - vile creature thou durst call upon me
    - can i pray as a demon
    - praying is repugnant to me
    - is prayer safe as a zombie
  source: pray.c can_pray; pray.c prayer_done

- title: Getting crowned
  aliases: [crowning requirements]
  games: core
  lead: Pray safely while in no trouble, with Luck of {rule:crowning-luck} or more (luckstone included) and an alignment record of {rule:crowning-record} or more. Crowning is then one of the random favors.
  asks:
    - how do i get crowned
    - requirements for crowning
    - how to become hand of elbereth
    - what luck do i need to be crowned
    - how do i avoid being crowned
    - do i need an altar for crowning
  command: "/pray boon luck:10 luckstone:blessed"
  source: pray.c pleased

- title: What crowning gives
  games: core
  lead: Crowning gives fire, cold, shock, sleep and poison resistance and see invisible. Lawfuls have a wielded long sword made Excalibur, neutrals get Vorpal Blade and chaotics Stormbringer, if it does not exist yet.
  facts:
    - Wizards usually get a spellbook of finger of death instead, and Monks one of restore ability.
    - The price is a much longer prayer timeout from then on.
    - 3.6.7 5.0.0: It also gives one extra skill slot.
  asks:
    - what do i get for being crowned
    - crowning benefits
    - what resistances does crowning give
    - what is the crowning gift
    - i just got crowned what changed
    - envoy of balance reward
  source: pray.c gcrownu

- title: The cost of crowning
  games: core
  lead: Once you are crowned, every successful prayer adds about 1,000 more turns to your timeout, with a wide spread, so prayer is far less reliable in emergencies.
  facts:
    - Killing the Wizard of Yendor adds as much again.
  asks:
    - is there a downside to crowning
    - why do people avoid crowning
    - is being crowned bad
    - does crowning increase prayer timeout
    - should i get crowned
    - drawback of hand of elbereth
  command: "/pray safe since:2000 status:crowned"
  source: pray.c pleased

- title: Buying protection
  aliases: [donating to a priest]
  games: core
  lead:
    3.4.3 3.6.7 slashem: "#chat to a peaceful temple priest and give at least 400, but under 600, gold per experience level. The first donation gives 2 to 4 points of AC, and later ones 1 each."
    5.0.0: "#chat to a peaceful temple priest and give the larger of the two suggested sums. A purchase costs 300 to 500 gold per level (your highest so far). The first gives 2 to 4 points of AC, and later ones 1 each."
  facts:
    - The priest need not be of your alignment.
    - 5.0.0: Offering too little while you hold over twice as much ("Cheapskate.") raises that priest's prices.
  asks:
    - how much do i donate for protection
    - how do i buy ac from a priest
    - how much gold to give the priest
    - cost of divine protection
    - can i buy protection from a cross aligned priest
    - is it 400 times level for protection
  source: priest.c priest_talk

- title: Limit of protection
  games: core
  lead: Donations always work until you have 9 points of protection. After that each has a chance of 1 in your present total, and none works at 20.
  asks:
    - how much protection can i buy
    - max divine protection
    - why did my donation not give ac
    - is there a cap on priest protection
    - can i get more than 9 protection
    - when should i stop donating
  source: priest.c priest_talk

- title: Losing protection
  games: core
  lead: You lose all divine protection when a god punishes you, as after any failed prayer, when you change alignment, and when you kill a priest of your own god. A gremlin can steal it too.
  asks:
    - how do you lose protection
    - why did my ac get worse after praying
    - is bought protection permanent
    - can divine protection be taken away
    - does converting remove protection
    - my priest ac is gone
  source:
    3.4.3 slashem: pray.c angrygods; mon.c xkilled; sit.c attrcurse; pray.c dosacrifice
    3.6.7 5.0.0: pray.c angrygods; mon.c xkilled; sit.c attrcurse; attrib.c uchangealign

- title: Smaller donations
  aliases: [clairvoyance from a priest]
  games: core
  lead:
    3.4.3 3.6.7 slashem: Giving a priest 200 to under 400 gold per level buys 500 to 999 turns of clairvoyance, if it is over half your gold. Less buys nothing, and refusing your own god's priest costs 1 alignment.
    5.0.0: Giving a priest the smaller suggested sum buys temporary clairvoyance. Less buys nothing, and may raise the prices. Refusing your own god's priest costs 1 alignment.
  asks:
    - how do i get clairvoyance from a priest
    - priest called me a cheapskate
    - what if i donate nothing
    - i bestow upon thee a blessing
    - what does a small donation do
    - thou shalt regret thine action
  source: priest.c priest_talk

- title: Donating for alignment
  games: core
  lead: Giving your own god's priest more than the protection range, and over half your gold, gains 2 alignment. If your record is negative it is reset to 0 instead, at most once in 5,000 turns.
  asks:
    - can i buy alignment from a priest
    - does donating fix alignment
    - thy selfless generosity is deeply appreciated
    - what if i donate too much
    - can a priest absolve my sins
    - overpaid the priest
  source: priest.c priest_talk

- title: How to sacrifice
  aliases: [offering a corpse]
  games: core
  lead: "Stand on an altar with a fresh corpse, on it or in your pack, and use #offer. At your own altar it works off anger, then sin, then prayer timeout, and after that gives Luck or an artifact."
  facts:
    - 5.0.0: You cannot offer while confused or stunned.
    - slashem: On the Oracle's level you can offer only to the Oracle, standing next to her.
  asks:
    - how do i sacrifice
    - what command offers a corpse
    - what is sacrificing for
    - how do i use an altar
    - how to sac
    - what does offer do
  command: "/sacrifice difficulty:5"
  source: pray.c dosacrifice

- title: Sacrificing while confused
  games: core
  lead:
    3.4.3 3.6.7 slashem: Being confused or stunned does not hinder a sacrifice.
    5.0.0: 'You cannot sacrifice while confused or stunned: "You are too impaired to perform the rite." That costs nothing, not even a turn.'
  asks:
    - can i sacrifice while confused
    - can i offer a corpse when stunned
    - does confusion ruin a sacrifice
    - too impaired to perform the rite
    - sac while stunned
  source: pray.c dosacrifice

- title: Sacrificing while levitating
  games: core
  lead: You can sacrifice while levitating over an altar, but only a corpse that you carry, as one on the altar is out of reach.
  asks:
    - can i sacrifice while levitating
    - does offering work when i float over the altar
    - sac with levitation boots on
    - can i reach the altar to offer while floating
    - offering with a ring of levitation on
  source:
    3.4.3 3.6.7 5.0.0: pray.c dosacrifice; eat.c floorfood
    slashem: pray.c dosacrifice; invent.c getobj

- title: What can be sacrificed
  games: core
  lead: Only corpses count as a sacrifice, and at the end the Amulet of Yendor. Tins, eggs, other food, statues, gold and gear do nothing on an altar.
  asks:
    - can i sacrifice a tin
    - can i offer a food ration to my god
    - can i sacrifice items
    - does an egg work as a sacrifice
    - can i offer gold or weapons on an altar
  source: pray.c dosacrifice

- title: Corpses fresh enough to offer
  games: core
  lead: A corpse must be at most {rule:offering-age} turns old to be offered; an older one gives "Nothing happens." Only acid blobs keep forever. Lizards and lichens do not.
  facts:
    - Time in an ice box does not count. A partly eaten corpse is worth less.
    - Zombies, mummies and vampires leave corpses that are too old from the start.
  asks:
    - how fresh does a sacrifice need to be
    - nothing happens when i offer a corpse
    - how old can a corpse be for sacrifice
    - can i sacrifice an old lichen
    - do acid blobs stay good for sacrificing
    - can i sacrifice zombie corpses
    - does a partly eaten corpse count as a sacrifice
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c sacrifice_value

- title: Corpses never to offer
  games: core
  lead: Never offer a former pet, a unicorn of the altar's alignment or of your own, or your own race unless you are chaotic. Do not handle a cockatrice corpse without gloves.
  facts:
    - slashem: Basilisk and asphynx corpses petrify too.
  asks:
    - what should i not sacrifice
    - which corpses are unsafe to offer
    - what sacrifices anger my god
    - is any corpse ok to sac
    - dangerous sacrifices
    - what corpses can i offer
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_corpse; pray.c eval_offering

- title: Sacrificing your own race
  aliases: [human sacrifice]
  games: core
  lead: A lawful or neutral who offers their own race loses 5 Luck, 5 alignment and 1 Wisdom and angers their god by 3. A chaotic gains 5 alignment, and on a chaotic altar 2 Luck, and summons a demon, usually peaceful.
  facts:
    - A lawful or neutral altar turns chaotic, which angers its priest. The corpse need not be fresh.
    - On Moloch's altar it costs 2 Luck, even for a chaotic.
    - 3.6.7 5.0.0: On a high altar it brings deadly lightning and disintegration, unless both you and the altar are chaotic.
  asks:
    - can i sacrifice a human
    - same race sacrifice
    - what happens if an elf sacrifices an elf
    - is human sacrifice ok for chaotics
    - you'll regret this infamous offense
    - offered a dwarf as a dwarf
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c sacrifice_your_race

- title: Sacrificing a pet
  games: core
  lead: Offering a monster that died tame costs 3 alignment, gives you permanent aggravate monster and angers the altar's god.
  asks:
    - can i sacrifice my dead pet
    - so this is how you repay loyalty
    - offered my kitten on the altar
    - is it ok to sac a former pet
    - penalty for sacrificing a pet
    - my dog died can i offer it
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_corpse

- title: Sacrificing a unicorn
  games: core
  lead: On your own altar, a unicorn of another alignment gives +5 alignment and extra value. One of the altar's alignment costs 1 Wisdom and brings wrath. Your own on another god's altar tries to convert you.
  facts:
    - White is lawful, gray neutral and black chaotic.
  asks:
    - can i sacrifice a unicorn
    - which unicorns are safe to offer
    - offering a cross aligned unicorn
    - such an action is an insult to law
    - sac a black unicorn on a lawful altar
    - coaligned unicorn on my altar
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c eval_offering

- title: Converting an altar
  games: core
  lead: Offer a fresh corpse on it with an alignment record of 0 or more. It converts with chance (level + 2) in (level + 8), for +1 Luck; failure costs 1 Luck. With a negative record you are converted instead.
  facts:
    - 3.4.3 3.6.7 5.0.0: Success angers a priest who tends it, and either result may summon a hostile minion.
      slashem: From level 5, success may summon two or more hostile minions, and it angers a priest who tends the altar. Failure may summon one.
    - Never try it on Moloch's altars in Gehennom or on a high altar, where it fails and you are punished.
  asks:
    - how do i convert an altar
    - can i sacrifice at a cross aligned altar
    - what does sacrificing at a cross aligned altar do
    - what happens if i sacrifice on another gods altar
    - change an altar to my god
    - you sense a conflict between gods
    - power of my god decrease
    - is it safe to convert an altar
  command: "/sacrifice difficulty:5 alignment:lawful altar:chaotic"
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_different_alignment_altar

- title: Converting an attended altar
  games: core
  lead: Converting the altar in a temple turns its priest hostile, so you can no longer buy protection there. A failed attempt does not anger the priest.
  asks:
    - can i convert the minetown altar
    - will the priest get mad if i convert his altar
    - converting a temple altar
    - sacrifice in a cross aligned temple
    - does the priest convert with the altar
    - is it safe to sac with another gods priest there
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_different_alignment_altar

- title: Changing your alignment
  aliases: [self-conversion]
  games: core
  lead: Offering on another god's altar while your alignment record is negative converts you, once and for good. It costs 3 Luck and your protection, and before the Quest it makes your leader refuse you forever.
  facts:
    - A second attempt is rejected, for -5 Luck, -5 alignment, -2 Wisdom and 3 anger.
    - 5.0.0: Killing your leader still opens the way down.
  asks:
    - how do i change my alignment permanently
    - can i switch gods
    - accepts your allegiance
    - i converted myself by accident
    - sudden sense of a new direction
    - can i convert back
    - can i change gods
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice; quest.c is_pure
    5.0.0: pray.c offer_different_alignment_altar; quest.c is_pure; quest.c ok_to_quest

- title: Sacrificing in Gehennom
  games: core
  lead: Do not offer on Moloch's altars in Gehennom. They cannot be converted, and an ordinary corpse costs 5 Luck, 5 alignment and 2 Wisdom and angers your god by 3.
  asks:
    - can i convert an altar in gehennom
    - sacrifice on molochs altar
    - can i sac in the valley temple
    - moloch rejects your sacrifice
    - suffer infidel
    - offering at the orcus town altar
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_different_alignment_altar

- title: Sacrifice gifts
  aliases: [artifact gifts]
  games: core
  lead: Sacrifice at your own altar at level {rule:gift-level} or more, with base Luck and alignment of 0 or more, no anger and a prayer timeout of 0. Each corpse then has a chance of an artifact, lower after each gift.
  facts:
    - A gift comes erodeproof, unrestricts its skill and restarts your prayer timeout.
    - 5.0.0: A weak corpse cannot earn the stronger artifacts.
  asks:
    - how do i get an artifact from my god
    - requirements for a sacrifice gift
    - why am i not getting a gift
    - what level do i need for altar gifts
    - how do sac gifts work
    - can i get more than one gift
    - are later gifts rarer than the first
  command: "/altar goal:gift difficulty:8"
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c bestow_artifact

- title: Offering the Amulet
  games: core
  lead: "Stand on your own god's high altar on the Astral Plane and #offer the real Amulet of Yendor. Only your current alignment must match: Luck, anger and alignment record do not matter."
  facts:
    - Another god's high altar ends the game without an ascension. An ordinary altar does not take it.
  asks:
    - how do i offer the amulet
    - can i ascend with an angry god
    - do i need positive alignment to ascend
    - can i offer the amulet at any altar
    - does luck matter for ascending
    - what do i do at the high altar
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_real_amulet

- title: Vomiting on an altar
  games: core
  lead:
    5.0.0: Vomiting while on an altar desecrates it. Your own god's costs 1 Wisdom and 1 alignment; another god's usually costs 1 Luck. It does not make your god angry.
    3.4.3 3.6.7 slashem: Vomiting while on an altar has no penalty in this version.
  asks:
    - i threw up on an altar
    - does vomiting on an altar anger the god
    - is it bad to puke on an altar
    - got sick while standing on the altar
    - barfed on my altar
    - vomit altar penalty
  source: eat.c vomit; pray.c altar_wrath

- title: Digging on an altar
  games: core
  lead:
    3.4.3 3.6.7 slashem: "A pick-axe cannot dig down on an altar: it is \"too hard to break apart\", and the attempt offends no god or priest."
    5.0.0: A pick-axe cannot dig down on an altar, and the attempt offends no one. But if you destroy one with a broken wand of digging or a drum of earthquake, its god strikes you with deadly lightning and disintegration.
  asks:
    - can i dig up an altar
    - used a pick-axe on an altar
    - what happens if i dig down on an altar
    - will the priest mind if i dig at his altar
    - penalty for digging an altar
    - can i destroy an altar with a mattock
  source:
    3.4.3 3.6.7 slashem: dig.c dig; dig.c dig_check
    5.0.0: dig.c dig_check; dig.c digactualhole; music.c do_earthquake; pray.c desecrate_altar

- title: Sacrificing on a high altar
  games: core
  lead: Never offer a corpse on another god's high altar, on the Astral Plane or in the Sanctum. It cannot be converted, and its god strikes you with lightning and then disintegration.
  asks:
    - can i convert a high altar
    - sacrifice a corpse on the astral plane
    - you dare desecrate my high temple
    - can i convert the wrong astral altar
    - offering in molochs sanctum
    - sac on a cross aligned high altar
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice; pray.c god_zaps_you
    5.0.0: pray.c desecrate_altar; pray.c god_zaps_you

- title: A displeased god
  games: core
  lead: '"Displeased" means that you prayed too soon, with negative Luck or alignment, to an angry god or in Gehennom, or offended at an altar. Divine protection is gone and your timeout is set anew, so do not pray again yet.'
  facts:
    - Praying too soon also cost 3 Luck and angered your god, which only a sacrifice mends. Praying with bad Luck or alignment added no anger, but mend those first.
  asks:
    - my god is displeased
    - what does it mean that my god is displeased
    - i prayed and my god was displeased, what now
    - why is my god displeased with me
    - is displeased the same as angry
  source: pray.c angrygods; pray.c prayer_done; pray.c can_pray; pray.c gods_upset

- title: Telling an altar's alignment
  games: core
  lead: "Stand on the altar and look (:), which names its god and alignment. Your own alignment is on the status line, and Ctrl-X names your god."
  asks:
    - how do i know what alignment an altar is
    - how can i tell whose altar this is
    - how do i know my alignment
    - who is my god
    - how do i tell if an altar is mine
  source: invent.c dfeature_at; cmd.c|insight.c doattributes

- title: What altars are for
  games: core
  lead: "Drop items on any altar to see if they are blessed or cursed. On one of your own alignment, #offer fresh corpses for Luck and gifts, and pray to turn water there holy. Do not pray on another god's."
  asks:
    - what does an altar do
    - what are altars for
    - i found an altar what now
    - what can i do at an altar
    - why are altars useful
  source: do.c doaltarobj; pray.c dosacrifice; pray.c water_prayer; pray.c prayer_done

- title: What a temple priest does
  games: core
  lead: "A peaceful temple priest takes donations through #chat, and gives protection for a large enough one. Do not attack him, or convert his altar: he is very strong."
  asks:
    - what does the priest in minetown do
    - what does a temple priest do
    - what is the priest in the temple for
    - why talk to a priest
    - what do i get from the priest
  source: priest.c priest_talk; pray.c dosacrifice; priest.c angry_priest

- title: Sacrificing while blind
  games: core
  lead: Being blind does not hinder a sacrifice; only the messages differ. Feeling or handling a cockatrice corpse without gloves still stones you.
  asks:
    - can i sacrifice while blind
    - can i offer a corpse when blindfolded
    - does blindness affect a sacrifice
    - do i need to see to sacrifice
    - can i sacrifice with a blindfold on
  source: pray.c dosacrifice; pray.c consume_offering; invent.c feel_cockatrice

- title: Sacrifice and Wisdom
  games: core
  lead: "Yes: each corpse that an altar consumes exercises Wisdom, and so do a gift and converting an altar. Failing to convert one abuses it, as does offering your own race if you are not chaotic."
  asks:
    - does sacrificing exercise wisdom
    - does offering corpses raise my wisdom
    - can i train wisdom at an altar
    - does a sacrifice affect my stats
  source: pray.c consume_offering; pray.c dosacrifice

- title: Where an offering must be
  games: core
  lead: "You must stand on the altar, but the corpse can be in your pack or lying on the altar: #offer takes either. One in a bag, or on another square, will not do."
  asks:
    - does the corpse need to be on the altar to sacrifice it
    - can i sacrifice a corpse from my inventory
    - do i have to drop the corpse before offering it
    - do i have to stand on the altar to sacrifice
    - must a monster die on the altar to be offered
    - can i offer a corpse from my pack
  source:
    vanilla: pray.c dosacrifice; eat.c floorfood
    slashem: pray.c dosacrifice; invent.c getobj
