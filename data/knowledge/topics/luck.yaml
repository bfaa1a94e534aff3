- title: Luckstone's bonus
  aliases: [luckstone Luck]
  games: core
  lead: A blessed or uncursed luckstone adds {rule:luckstone} to your Luck while you carry it, and a cursed one takes as much off.
  facts:
    - "Several do not stack: the majority, cursed against the rest, decides the sign. One inside a bag does nothing."
  asks:
    - how much luck does a luckstone give
    - does an uncursed luckstone add luck
    - what does a cursed luckstone do to my luck
    - do two luckstones stack
    - luckstone bonus
    - is a blessed luckstone worth more luck than uncursed
  source: attrib.c set_moreluck; attrib.c stone_luck

- title: Luck timeout
  aliases: [Luck decay]
  games: core
  lead: Luck moves 1 point back toward its resting value, normally 0, every 600 turns; every 300 if you carry the Amulet or your god is angry. A luckstone changes this.
  facts:
    - The resting value is +1 on a full moon and -1 on Friday the 13th.
  asks:
    - how fast does luck time out
    - does bad luck wear off
    - how long until my luck goes back to 0
    - does luck decay
    - how many turns per point of luck
    - is negative luck permanent
  source: timeout.c nh_timeout

- title: Luckstones and Luck timeout
  games: core
  lead: A blessed luckstone keeps good Luck and lets bad Luck time out. An uncursed one freezes both good and bad Luck. A cursed one keeps bad Luck and lets good Luck time out.
  asks:
    - does a luckstone stop luck from timing out
    - will bad luck time out with an uncursed luckstone
    - should i bless my luckstone
    - blessed vs uncursed luckstone
    - should i drop my luckstone with negative luck
    - does a luckstone lock in bad luck
  source: timeout.c nh_timeout; attrib.c stone_luck

- title: A luckstone in a bag
  games: core
  lead: A luckstone works only in your open inventory. Inside a bag or box it gives no bonus and does not stop Luck from timing out.
  asks:
    - does a luckstone work in a bag
    - can i keep my luckstone in my bag of holding
    - luckstone in sack still count
    - do i have to wield a luckstone
    - does the luckstone need to be in main inventory
    - luckstone in container
  source: attrib.c stone_luck

- title: Limits of Luck
  aliases: [maximum Luck]
  games: core
  lead: Base Luck runs from -10 to +10. A luckstone adds or takes {rule:luckstone} on top of that, so the extremes are -13 and +13.
  asks:
    - what is max luck
    - how high can luck go
    - luck cap
    - lowest possible luck
    - is luck 13 the maximum
    - range of luck
  source: attrib.c change_luck; attrib.c set_moreluck

- title: What Luck affects
  games: core
  lead: Luck adds to your chance to hit, improves prayer, and helps in writing unknown scrolls and keeping your pack dry. With Luck below 0, prayer fails and an item wished for as blessed comes cursed.
  facts:
    - 5.0.0: "To-hit gains a third of Luck, rounded away from 0: +5 at Luck 13."
      3.4.3 3.6.7 slashem: Each point of Luck is +1 to hit in melee.
  asks:
    - what does luck do
    - why does luck matter
    - what is luck good for
    - what happens with negative luck
    - does luck help me hit
    - effects of bad luck
  source: uhitm.c find_roll_to_hit; pray.c can_pray; pray.c pleased; objnam.c readobjnam; trap.c water_damage; write.c dowrite; rnd.c rnl

- title: Raising Luck
  aliases: [gaining Luck]
  games: core
  lead: Sacrifice fresh corpses at your own altar while your prayer timeout is 0, or throw valuable gems to a unicorn of your alignment (up to +5 each). A luckstone adds {rule:luckstone} and keeps what you gain.
  asks:
    - how do i raise my luck
    - how to get more luck
    - best way to max luck
    - how do i increase luck
    - ways to gain luck
    - how do i get lucky
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice; dothrow.c gem_accept; attrib.c set_moreluck
    5.0.0: pray.c offer_corpse; dothrow.c gem_accept; attrib.c set_moreluck

- title: Mending bad Luck
  games: core
  lead: Do not pray. Bad Luck wears off by 1 every 600 turns unless you carry an uncursed or cursed luckstone. A sacrifice at your altar with no anger, sin or prayer timeout left clears it, and gems to a co-aligned unicorn raise it.
  asks:
    - how do i fix negative luck
    - how to get rid of bad luck
    - my luck is negative what now
    - cure bad luck
    - can i reset my luck
    - i tanked my luck how do i recover
  source:
    3.4.3 3.6.7 slashem: timeout.c nh_timeout; pray.c dosacrifice; dothrow.c gem_accept; pray.c can_pray
    5.0.0: timeout.c nh_timeout; pray.c offer_corpse; dothrow.c gem_accept; pray.c can_pray

- title: Telling your Luck
  games: core
  lead: Luck is never on the status line. Enlightenment, from a wand, potion or fountain, says whether you are lucky or unlucky. A four-leaf clover after a sacrifice means that it rose and base Luck is at least 0.
  asks:
    - how do i check my luck
    - how can i tell what my luck is
    - can i see my luck
    - how do i know if my luck is negative
    - where is luck shown
    - find out current luck
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_corpse

- title: Full moon
  games: core
  lead: On a real-world full moon you have +1 Luck, and Luck times out toward +1 instead of 0.
  asks:
    - what does the full moon do
    - you are lucky full moon tonight
    - how much luck from full moon
    - is full moon good
    - does full moon luck time out
    - playing on a full moon
  source:
    3.4.3 3.6.7 slashem: allmain.c moveloop; timeout.c nh_timeout
    5.0.0: allmain.c moveloop_preamble; timeout.c nh_timeout

- title: Friday the 13th
  games: core
  lead: On a real-world Friday the 13th you have -1 Luck, and Luck times out toward -1. Prayer fails until you raise Luck to 0 or more.
  facts:
    - A full moon on the same day cancels it.
  asks:
    - what happens on friday the 13th
    - can i pray on friday 13th
    - friday 13 luck penalty
    - is it bad to play on friday the 13th
    - bad things can happen on friday the 13th
    - does friday the 13th luck time out
  source:
    3.4.3 3.6.7 slashem: allmain.c moveloop; timeout.c nh_timeout; pray.c can_pray
    5.0.0: allmain.c moveloop_preamble; timeout.c nh_timeout; pray.c can_pray

- title: Breaking a mirror
  games: core
  lead: Breaking a mirror costs 2 Luck. If that takes you below 0, do not pray until it wears off, at 1 point per 600 turns. One that a monster breaks costs you nothing.
  facts:
    - It counts if you throw it, hit something with it, or kick the box that it is in.
  asks:
    - i broke a mirror
    - how much luck do i lose for breaking a mirror
    - is smashing a looking glass bad luck
    - threw a mirror and it shattered
    - mirror luck penalty
    - is prayer safe after a broken mirror
    - a monster broke a mirror do i lose luck
  source:
    3.4.3 3.6.7 slashem: dothrow.c breakobj; uhitm.c hmon_hitmon; dokick.c container_impact_dmg; dokick.c ship_object
    5.0.0: dothrow.c breakobj; uhitm.c hmon_hitmon_misc_obj; dokick.c container_impact_dmg; dokick.c ship_object

- title: Breaking your own eggs
  games: core
  lead: Breaking eggs that you laid yourself costs 1 Luck each, up to 5 for a stack. Breaking any other egg costs nothing.
  asks:
    - is breaking eggs bad luck
    - i threw an egg i laid
    - luck penalty for smashing my own egg
    - does throwing eggs cost luck
    - broke my own eggs
    - do cockatrice eggs i laid hurt luck
  source:
    3.4.3 3.6.7 slashem: dothrow.c breakobj; uhitm.c hmon_hitmon; dokick.c ship_object
    5.0.0: dothrow.c breakobj; uhitm.c hmon_hitmon_misc_obj; dokick.c ship_object

- title: Murder
  aliases: [killing a peaceful human]
  games: core
  lead: Killing a human who was generated peaceful, such as a shopkeeper, priest or watchman, costs a lawful or neutral hero 2 Luck and intrinsic telepathy, even if they attacked first. Chaotics are exempt.
  facts:
    - If that takes your Luck below 0, prayer fails until it recovers.
    - Humans who are always hostile, such as soldiers, do not count, and neither do kills by your pet.
  asks:
    - what is the penalty for murder
    - it said you murderer
    - killed a watchman what happens to my luck
    - do chaotics get the murder penalty
    - why did i lose telepathy after killing a human
    - is killing an angry shopkeeper murder
    - killed a peaceful human
  source: mon.c xkilled

- title: Luck for killing a peaceful
  games: core
  lead: Killing a monster that is still peaceful when it dies costs 1 Luck half the time, as well as alignment. A tame one always costs 1 Luck.
  facts:
    - A peaceful human costs a non-chaotic 2 more, and a unicorn of your alignment 5 more.
  asks:
    - does killing peacefuls lower luck
    - i killed a peaceful gnome did i lose luck
    - luck penalty for killing a peaceful monster
    - is it bad luck to kill peaceful dwarves
    - accidentally killed a peaceful hobbit
    - how much luck for killing a tame monster
    - is it safe to kill peaceful dwarves
    - is it ok to kill peaceful gnomes
  source: mon.c xkilled

- title: Killing a co-aligned unicorn
  games: core
  lead: Killing a unicorn of your own alignment costs 5 Luck, even if it was hostile. White is lawful, gray neutral and black chaotic. The other two colors carry no such penalty.
  facts:
    - If that takes your Luck below 0, prayer fails until it recovers.
    - There is no penalty if your pet kills it.
  asks:
    - i killed a unicorn of my alignment
    - can i kill a white unicorn as a lawful
    - killed a gray unicorn and feel guilty
    - which unicorns are safe to kill
    - luck penalty for killing coaligned unicorn
    - is it ok to kill a black unicorn
  source: mon.c xkilled

- title: Gems to a co-aligned unicorn
  games: core
  lead: A valuable gem thrown to a unicorn of your alignment gives +5 Luck if the gem is identified, +2 if you only named or called it, and +1 if unknown. Glass gives nothing.
  facts:
    - White is lawful, gray neutral and black chaotic.
  asks:
    - how much luck for throwing a gem to a unicorn
    - throwing gems at coaligned unicorn
    - do gems need to be identified for unicorn luck
    - unicorn gratefully accepts my gift
    - should i give gems to a unicorn
    - named gem unicorn luck
  source: dothrow.c gem_accept

- title: Gems to a cross-aligned unicorn
  games: core
  lead: "A valuable gem thrown to a unicorn of another alignment changes Luck at random: -3 to +3 if the gem is identified, otherwise -1 to +1. On average you gain nothing."
  asks:
    - throwing gems to a cross aligned unicorn
    - gave a gem to the wrong color unicorn
    - unicorn hesitatingly accepts my gift
    - can a unicorn lower my luck
    - gem to unicorn of different alignment
    - is it worth throwing gems at a non coaligned unicorn
  source: dothrow.c gem_accept

- title: Glass to a unicorn
  games: core
  lead: Worthless glass thrown to a unicorn never changes Luck, but it does make the unicorn peaceful. It keeps unknown glass ("graciously") and refuses glass that you have identified or named.
  asks:
    - does throwing glass at a unicorn hurt luck
    - worthless glass to unicorn
    - unicorn graciously accepts my gift
    - can i pacify a unicorn with glass
    - unicorn not interested in my junk
    - will glass anger a unicorn
  source: dothrow.c gem_accept

- title: Cannibalism
  aliases: [eating your own race]
  games: core
  lead: Eating your own race costs 2 to 5 Luck and gives you permanent aggravate monster. Cavemen and orcs are exempt. Eating other races is not cannibalism.
  facts:
    - If that takes your Luck below 0, prayer fails until it recovers.
    - Tinned meat counts too.
    - 3.6.7 5.0.0: So does eating the kind that you are polymorphed into, or your own animal as a lycanthrope.
      slashem: Lycanthropes and vampires are exempt as well.
  asks:
    - can i eat others of my race without a penalty
    - what is the penalty for cannibalism
    - can a dwarf eat a dwarf corpse
    - i ate a human as a human
    - can orcs eat orcs
    - is eating an elf cannibalism for a human
    - you cannibal you will regret this
    - can cavemen eat humans
  source: eat.c maybe_cannibal

- title: Whistling a pet into a trap
  games: core
  lead: If a magic whistle lands your pet on a trap that kills it, you lose 1 Luck.
  asks:
    - my pet died on a trap after i blew the magic whistle
    - can a magic whistle cost luck
    - whistled my dog into a pit and it died
    - magic whistle luck penalty
    - whistle killed my cat
    - is it my fault if whistling kills my pet
  source:
    3.4.3 3.6.7 slashem: apply.c use_magic_whistle
    5.0.0: apply.c magic_whistled

- title: Hitting a blind floating eye
  games: core
  lead: A blinded floating eye cannot paralyze you, but each hit that it survives has up to a 1 in 500 chance of costing 1 Luck.
  asks:
    - does hitting a blind floating eye cost luck
    - blind floating eye cannot defend itself
    - penalty for attacking a blinded floating eye
    - can floating eyes lower luck
    - i blinded the floating eye is there a downside
    - floating eye luck loss
  source: uhitm.c passive

- title: Luck from thrones
  games: core
  lead:
    3.6.7 5.0.0: A throne gives +1 Luck in place of a wish if your base Luck is negative ("your luck is changing"). Its curse blinds a hero with positive Luck and takes 1 or 2 Luck.
    3.4.3: A throne may give +1 Luck in place of a wish if your base Luck is negative ("your luck is changing"). It never lowers Luck.
    slashem: A throne gives +5 Luck in place of a wish if your base Luck is below 7 ("your luck is changing"). It never lowers Luck.
  facts:
    - 3.4.3 3.6.7 5.0.0: At base Luck -1 to -4 you may still get the wish.
  asks:
    - throne said my luck is changing
    - can a throne change my luck
    - does sitting on a throne lower luck
    - throne luck gain
    - why did the throne give luck and no wish
    - throne curse luck loss
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- title: Luck from sacrifice
  aliases: [four-leaf clover]
  games: core
  lead:
    3.4.3 3.6.7 slashem: With no anger, sin or prayer timeout to work off, a sacrifice at your altar gives +1 Luck from difficulty 4, +2 from 9, +3 from 14, +4 from 19 and +5 from 23, and clears bad Luck.
    5.0.0: With no anger, sin or prayer timeout left, a sacrifice at your altar gives +1 Luck from difficulty 4, +2 from 9, +3 from 14 and +4 from 19, but never lifts base Luck above the monster's difficulty + 1.
  facts:
    - A sacrifice that earns an artifact gives no Luck.
  asks:
    - how does sacrificing raise luck
    - why am i not getting clovers anymore
    - do weak corpses give luck
    - does saccing increase luck
    - why did sacrifices stop giving luck
    - what monsters are big enough for luck at an altar
  command: "/sacrifice difficulty:9"
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_corpse

- title: Praying with bad Luck
  games: core
  lead: "Prayer always fails while your Luck, luckstone included, is below 0: you get no help, lose any divine protection, and may be punished."
  asks:
    - can i pray with negative luck
    - is it safe to pray at -1 luck
    - does bad luck stop prayer
    - will my god help me while i am unlucky
    - praying with a cursed luckstone
    - do i need luck to pray
  command: "/pray safe since:1000 luck:-1"
  source: pray.c can_pray; pray.c prayer_done; pray.c angrygods

- title: Praying too soon
  games: core
  lead: Praying before your timeout allows costs 3 Luck, angers your god by 1, removes divine protection, restarts the timeout and may bring a punishment. Do not pray again until a sacrifice has mollified your god.
  asks:
    - i prayed too soon what happens
    - penalty for praying too early
    - how much luck do i lose for praying too often
    - prayed twice in a row
    - what if i pray before the timeout
    - oops prayed too early
  command: "/pray safe since:300"
  source: pray.c prayer_done; pray.c gods_upset; pray.c angrygods

- title: Desecrating another god's altar
  games: core
  lead:
    3.6.7 5.0.0: Kicking, sitting on or engraving on another god's altar ("Thou shalt pay, infidel!") usually costs 1 Luck, rarely 2. It takes nothing once Luck is -5 or worse.
    3.4.3 slashem: Kicking, sitting on or engraving on another god's altar ("Thou shalt pay, infidel!") costs 1 Luck.
  asks:
    - i kicked a cross aligned altar
    - thou shalt pay infidel
    - engraved on another gods altar
    - sat on an altar of a different god
    - luck penalty for kicking an altar
    - wrote elbereth on an enemy altar
  source: pray.c altar_wrath

- title: Offering a fake Amulet
  games: core
  lead: Offering an unidentified imitation Amulet on a high altar costs 1 Luck and identifies it. Offering one that you know is fake costs 3 Luck and 1 alignment, and angers your god by 3 or more.
  asks:
    - what if i offer a fake amulet
    - sacrificed the cheap plastic imitation
    - offered the amulet and heard a thunderclap
    - you realize you have made a mistake at the altar
    - penalty for offering fake amulet of yendor
    - can i ascend with the imitation amulet
  source:
    3.4.3 3.6.7 slashem: pray.c dosacrifice
    5.0.0: pray.c offer_fake_amulet

- title: Killing your quest leader
  games: core
  lead:
    5.0.0: Killing your quest leader drops Luck to -10, angers your god by 7 and makes your alignment negative. Luck then times out toward -4 for the rest of the game.
    3.4.3 3.6.7 slashem: Killing your quest leader wipes out your alignment record and leaves it well below 0, so prayer fails until you earn it back.
  asks:
    - what happens if i kill my quest leader
    - penalty for killing the quest leader
    - killed the norn
    - that was a bad idea after killing leader
    - can i kill my leader for the bell
    - quest leader murder luck
  source: mon.c xkilled

- title: Killing a quest guardian
  games: core
  lead:
    5.0.0: Killing one of your quest leader's guardians costs 4 Luck, angers your god by 1 and takes alignment, on top of the penalties for killing any peaceful.
    3.4.3 3.6.7 slashem: Killing one of your quest leader's guardians costs an eighth of your alignment cap, on top of the penalties for killing any peaceful.
  asks:
    - i killed a quest guardian
    - penalty for killing the friendly guys on the quest home level
    - that was probably a bad idea after a kill
    - killed a warrior on my quest
    - killed an apprentice by accident
    - can i kill my leaders guards
  source: mon.c xkilled

- title: Luck from a fedora
  games: core
  lead:
    5.0.0: An Archeologist gets +1 Luck while wearing a fedora, and it does not time out. Other roles get nothing.
    3.4.3 3.6.7: A fedora has no effect on Luck in this version.
    slashem: A worn fedora that is not cursed counts as a blessed luck item for any role, so it adds {rule:luckstone} Luck and keeps good Luck from timing out, as a luckstone does. The two do not stack.
  asks:
    - does a fedora give luck
    - archeologist fedora luck bonus
    - is the fedora lucky
    - should i keep my fedora on for luck
    - does the hat work like a luckstone
    - fedora luck for other roles
  source: do_wear.c Helmet_on; timeout.c nh_timeout; attrib.c stone_luck

- title: Invoking the Eye or the Hand
  games: slashem
  lead: Each invocation of the Eye of the Beholder or the Hand of Vecna costs 3 Luck and 3 alignment. With base Luck at -10 or below, the Eye kills you outright and the Hand does 5 to 24 damage.
  asks:
    - does invoking the eye of the beholder cost luck
    - hand of vecna invoke penalty
    - is it safe to invoke the eye
    - why did my luck drop after invoking
    - the eye turns on you
    - downside of summoning undead with the hand
  source: artifact.c arti_invoke

- title: Luck from a gypsy's cards
  games: slashem
  lead: A gypsy's Wheel of Fortune card gives +3 Luck, or resets bad Luck to 0. The Fool costs 3 Luck and 1 Wisdom.
  asks:
    - can a gypsy change my luck
    - gypsy fortune luck
    - drew the fool card
    - wheel of fortune card
    - tarot reading luck penalty
    - gypsy made me feel lucky
  source: gypsy.c fortune

- title: A vampire's starting Luck
  games: slashem
  lead: A vampire starts with -1 Luck and 5 less alignment than the role gives, so early prayer fails until both are at least 0.
  asks:
    - do vampires start with bad luck
    - why did my first prayer fail as a vampire
    - vampire starting alignment
    - can a vampire pray at the start
    - vampire race luck penalty
    - new vampire negative luck
  source: u_init.c u_init

- title: Luck and boulders in SLASH'EM's Sokoban
  games: slashem
  lead: In Sokoban, each boulder destroyed by a digging beam costs 1 Luck, and so does each use of the liquid leap technique.
  asks:
    - does liquid leap cost luck in sokoban
    - digging ray destroyed a sokoban boulder
    - can i use techniques to cheat in sokoban
    - doppelganger leap sokoban penalty
    - vaporized a boulder in soko
    - liquid leap over boulders
  source: dig.c zap_dig; tech.c techeffects

- title: New moon
  games: core
  lead:
    3.4.3 3.6.7 slashem: On a real-world new moon, every hiss of a cockatrice that touches you starts stoning, instead of 1 in 10, unless you carry a lizard corpse. Luck is unchanged.
    5.0.0: On a real-world new moon, every hiss of a cockatrice that touches you starts stoning, instead of 1 in 10. Carrying a lizard corpse does not prevent it, though eating one cures it. Luck is unchanged.
  asks:
    - what does the new moon do
    - is new moon bad luck
    - why be careful on a new moon
    - should i play on a new moon
    - are cockatrices worse on a new moon
  source:
    3.4.3 3.6.7 slashem: allmain.c moveloop; mhitu.c hitmu
    5.0.0: allmain.c moveloop_preamble; uhitm.c mhitm_ad_ston

- title: Night and midnight
  aliases: [time of day]
  games: core
  lead: The real clock counts. From midnight to 1 am, undead roll their melee damage twice. At night, from 10 pm to 6 am, gremlins can steal intrinsics, and lycanthropes take animal form more often.
  asks:
    - what happens at midnight
    - does the time of day matter
    - is it more dangerous to play at night
    - when is night in the game
    - do undead do more damage at midnight
  source: hacklib.c|calendar.c night; hacklib.c|calendar.c midnight; mhitu.c hitmu; were.c were_change
