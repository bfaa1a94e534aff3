- text: You are lucky!  Full moon tonight.
  games: core
  means: 'The real moon is full: you have +1 Luck for this session, and Luck drifts toward +1. Werecreatures change form more often, and dogs are hard to tame at night.'
  source:
    3.4.3 3.6.7 slashem: allmain.c moveloop
    5.0.0: allmain.c moveloop_preamble

- text: Be careful!  New moon tonight.
  games: core
  means:
    3.4.3 3.6.7 slashem: The real moon is new. Luck is unchanged, but a cockatrice's hiss always starts stoning, unless you carry a lizard corpse, instead of 1 time in 10.
    5.0.0: The real moon is new. Luck is unchanged, but a cockatrice's hiss always starts stoning, instead of 1 time in 10.
  source:
    3.4.3 3.6.7 slashem: allmain.c moveloop; mhitu.c hitmu
    5.0.0: allmain.c moveloop_preamble; uhitm.c mhitm_ad_ston; mhitu.c hitmu

- text: Watch out!  Bad things can happen on Friday the 13th.
  games: core
  means: You have -1 Luck for this session, and Luck drifts toward -1. Negative Luck makes prayer fail, so do not pray until you have raised it. A full moon cancels the loss.
  source:
    3.4.3 3.6.7 slashem: allmain.c moveloop
    5.0.0: allmain.c moveloop_preamble

- text: You murderer!
  games: core
  means: 'You killed a peaceful human while not chaotic: -2 Luck, and you lose intrinsic telepathy. Do not pray until your Luck recovers, at 1 point per 600 turns. It never does while you carry a luckstone that is not blessed.'
  source: mon.c xkilled

- text: You feel guilty...
  games: core
  means: 'You killed a unicorn of your own alignment: -5 Luck. Do not pray until your Luck recovers, at 1 point per 600 turns. It never does while you carry a luckstone that is not blessed.'
  source: mon.c xkilled

- text: That was a bad idea...
  games: core
  means:
    3.4.3 3.6.7 slashem: You killed your Quest leader, and your alignment record is now negative. Do not pray.
    5.0.0: You killed your Quest leader, and your alignment record is now negative. You also lost 20 Luck, and your god is extremely angry. Do not pray.
  source: mon.c xkilled

- text: That was probably a bad idea...
  games: core
  means:
    3.4.3 3.6.7 slashem: You killed one of your Quest's guardians, which costs alignment, or your leader after the Quest, which makes your alignment record negative and prayer unsafe.
    5.0.0: You killed one of your Quest's guardians, or your leader after the Quest, which costs alignment and Luck, and angers your god. Do not pray.
  source: mon.c xkilled

- text: Whoopsie-daisy!
  games: vanilla
  means:
    3.4.3 3.6.7: You killed one of your Quest's guardians, which costs alignment.
    5.0.0: You killed one of your Quest's guardians, which costs alignment and 4 Luck, and angers your god. Do not pray.
  source: mon.c xkilled

- text:
    - The gods will probably not appreciate this...
    - Whoopsie-daisy!
  games: slashem
  means: 'You killed a peaceful monster: -5 alignment or more, and half the time -1 Luck.'
  source: mon.c xkilled

- text: '{monster} gets angry!'
  games: core
  means: A peaceful monster is now hostile, usually because you attacked it, which costs 1 alignment. A shopkeeper also gets angry over damage, and a demon lord over an unpaid bribe.
  source: mon.c setmangry; shk.c make_angry_shk

- text: You feel like a hypocrite.
  games: 3.6.7 5.0.0
  means: 'You attacked from an Elbereth square a monster that respects it, or a peaceful one: up to 5 alignment lost, and the engraving is erased.'
  source: mon.c setmangry

- text: You caitiff!
  games: core
  means: A lawful Knight loses 1 alignment for attacking a sleeping, paralyzed or fleeing monster.
  source: uhitm.c check_caitiff

- text: You dishonorably attack the innocent!
  games: 3.6.7 5.0.0
  means: A Samurai loses 1 extra alignment for attacking a peaceful monster.
  source: uhitm.c check_caitiff

- text: You break {item}.  That's bad luck!
  games: 3.6.7 5.0.0
  means: 'You broke a mirror: -2 Luck. Do not pray unless you had Luck to spare. Negative Luck recovers 1 point per 600 turns, but not while you carry a luckstone that is not blessed.'
  source:
    3.6.7: uhitm.c hmon_hitmon
    5.0.0: uhitm.c hmon_hitmon_misc_obj

- text: You break your mirror.  That's bad luck!
  games: 3.4.3 slashem
  means: 'You broke a mirror: -2 Luck. Do not pray unless you had Luck to spare. Negative Luck recovers 1 point per 600 turns, but not while you carry a luckstone that is not blessed.'
  source: uhitm.c hmon_hitmon

- text:
    - '{item} shatter into a thousand pieces!'
    - '{item} {any} into a thousand pieces!'
  games: core
  means: A mirror, crystal ball, camera or lenses broke. If it was a mirror and you broke it, you lost 2 Luck.
  source: dothrow.c breakmsg

- text: '{monster} gratefully accepts your gift.'
  games: core
  means: 'A real gem, thrown to a unicorn of your alignment: +5 Luck if you had identified it, +2 if only named, +1 if unknown.'
  source: dothrow.c gem_accept

- text: '{monster} hesitatingly accepts your gift.'
  games: core
  means: 'A real gem, thrown to a unicorn of another alignment: Luck changed at random, by -3 to +3 if you had identified it, otherwise by -1 to +1.'
  source: dothrow.c gem_accept

- text: '{monster} graciously accepts your gift.'
  games: core
  means:
    3.4.3 3.6.7 slashem: What you threw to the unicorn is worthless glass, or a rock or gray stone. Your Luck is unchanged. Name it now.
    5.0.0: What you threw to the unicorn is worthless glass. Your Luck is unchanged. Name it now.
  source: dothrow.c gem_accept

- text: '{monster} is not interested in your junk.'
  games: core
  means:
    3.4.3 3.6.7 slashem: You threw a unicorn glass or a stone that you had identified or named. Your Luck is unchanged, and the unicorn is peaceful.
    5.0.0: You threw a unicorn glass that you had identified or named. Your Luck is unchanged, and the unicorn is peaceful.
  source: dothrow.c gem_accept

- text: However, you can squeeze yourself into a small opening.
  games: core
  means: You moved onto the boulder's square, as you carry little. In Sokoban, that costs 1 Luck.
  source:
    3.4.3 3.6.7 slashem: hack.c moverock
    5.0.0: hack.c cannot_push

- text:
    - You begin praying to {god}.
    - You finish your prayer.
  games: core
  means: Prayer takes 3 turns. If you can see, "a shimmering light" means that it was accepted and you are safe meanwhile. The lines after it give your god's answer.
  source: pray.c can_pray; pray.c dopray

- text:
    - You feel that {god} is well-pleased.
    - You feel that {god} is pleased as punch.
  games: core
  means: Your prayer was accepted, and your alignment record is 14 or more. Your prayer timeout is now typically 350, or over 1,000 once you are crowned or have killed the Wizard. On another god's altar, you get no help.
  source: pray.c pleased

- text:
    - You feel that {god} is pleased.
    - You feel that {god} is ticklish.
  games: core
  means: Your prayer was accepted, and your alignment record is 4 to 13. Your prayer timeout is now typically 350, or over 1,000 once you are crowned or have killed the Wizard. On another god's altar, you get no help.
  source: pray.c pleased

- text:
    - You feel that {god} is satisfied.
    - You feel that {god} is full.
  games: core
  means: Your prayer was heard, but your alignment record is 3 or less, so your god may fix little. Your prayer timeout is now typically 350, or over 1,000 once you are crowned or have killed the Wizard. On another god's altar, you get no help.
  source: pray.c pleased

- text: Since you are in Gehennom, {god} can't help you.
  games: 3.6.7 5.0.0
  means: Prayer never works in Gehennom, and can bring down your god's wrath.
  source: pray.c prayer_done

- text: Since you are in Gehennom, {god} won't help you.
  games: 3.4.3 slashem
  means: Prayer never works in Gehennom, and can bring down your god's wrath.
  source: pray.c prayer_done

- text:
    - '"Vile creature, thou durst call upon me?"'
    - '"Walk no more, perversion of nature!"'
    - You feel like you are falling apart.
  games: core
  means: You prayed in undead form to a lawful or neutral god. You are forced out of any polymorph and take 1 to 20 damage, and get no help.
  source: pray.c prayer_done

- text:
    - The very idea of praying to a lawful god is repugnant to you.
    - The very idea of praying to a neutral god is repugnant to you.
  games: core
  means: You cannot pray to that god while in demon form. Your prayer timeout is unchanged.
  source: pray.c can_pray

- text:
    - You hear diabolical laughter all around you...
    - You intuit diabolical laughter all around you...
  games: 5.0.0
  means: 'You prayed at an altar of Moloch: -2 alignment, and no help. In Gehennom, it can also bring down your own god''s wrath.'
  source: pray.c prayer_done

- text: Your stomach feels content.
  games: core
  means: Your god cured your hunger, setting your nutrition to 900.
  source: pray.c fix_worst_trouble

- text: You are back on solid ground.
  games: 3.4.3 3.6.7 slashem
  means: Your god pulled you out of the lava.
  source: pray.c fix_worst_trouble

- text: Your surroundings change.
  games: core
  means: Your god teleported you out of the rock or boulders that you were stuck in.
  source: pray.c fix_worst_trouble

- text: You feel much slimmer.
  games: 3.6.7 5.0.0
  means: Your god could not teleport you free, so lets you walk through walls for a few turns. Get out now.
  source: pray.c fix_worst_trouble

- text: Your chain disappears.
  games: core
  means: Your god ended your punishment.
  source: pray.c fix_worst_trouble

- text:
    - You feel in good health again.
    - There's a tiger in your tank.
  games: core
  means: Your god restored your lowered attributes.
  source: pray.c fix_worst_trouble

- text: Looks like you are back in Kansas.
  games: core
  means: Your god cured your hallucination.
  source: pray.c fix_worst_trouble

- text: Your eyes feel better.
  games: core
  means: Your god cured your blindness.
  source: pray.c fix_worst_trouble

- text: Your shape becomes uncertain.
  games: core
  means: Your god returned you to your own form, as you had no hands.
  source: pray.c fix_worst_trouble

- text:
    - Your left ring softly glows amber.
    - Your right ring softly glows amber.
  games: core
  means: Your god uncursed that item.
  source:
    3.4.3 3.6.7 slashem: pray.c fix_worst_trouble; decl.c
    5.0.0: pray.c fix_worst_trouble; pray.c fix_curse_trouble; decl.c

- text:
    - Your {item} softly glows amber.
    - Your {item} softly glow amber.
  games: 3.6.7 5.0.0
  means: Your god uncursed that item.
  source:
    3.6.7: pray.c fix_worst_trouble; decl.c
    5.0.0: pray.c fix_worst_trouble; pray.c fix_curse_trouble; decl.c

- text: You feel revitalised.
  games: slashem
  means: Your god restored your energy.
  source: pray.c fix_worst_trouble

- text: You feel the power of {god} over {item}.
  games: 3.6.7 5.0.0
  means: Your god uncursed your weapon while you are blind.
  source: pray.c pleased

- text: You feel the power of {god} over your {item}.
  games: 3.4.3 slashem
  means: Your god uncursed your weapon while you are blind.
  source: pray.c pleased

- text: You feel the blessing of {god} over {item}.
  games: 3.6.7 5.0.0
  means: Your god blessed your weapon while you are blind.
  source: pray.c pleased

- text: You feel the blessing of {god} over your {item}.
  games: 3.4.3 slashem
  means: Your god blessed your weapon while you are blind.
  source: pray.c pleased

- text:
    - You hear a divine music...
    - 'It sounds like:  "{any}".'
  games: core
  means: Your god told you the five notes that open the Castle's drawbridge. Play them on an instrument near it.
  source: pray.c pleased

- text:
    - '"Thou hast pleased me with thy progress,"'
    - '"and thus I grant thee the gift of Telepathy!"'
    - '"and thus I grant thee the gift of Speed!"'
    - '"and thus I grant thee the gift of Stealth!"'
  games: core
  means: 'A favor from your god: the first that you lack of intrinsic telepathy, speed and stealth, or else divine protection.'
  source: pray.c pleased

- text: '"and thus I grant thee the gift of my protection!"'
  games: core
  means: 'A favor from your god: 2 to 4 points of AC if you had no divine protection, otherwise 1 more.'
  source: pray.c pleased

- text: Divine knowledge of {any} fills your mind!  Spell '{item}'.
  games: 5.0.0
  means: 'A favor from your god: you know that spell, without a book.'
  source: pray.c give_spell

- text:
    - The potion on the altar glows light blue for a moment.
    - The potions on the altar glow light blue for a moment.
    - One of the potions on the altar glows light blue for a moment.
    - One of the potions on the altar glow light blue for a moment.
    - Some of the potions on the altar glows light blue for a moment.
    - Some of the potions on the altar glow light blue for a moment.
  games: core
  means: Your prayer made holy water of the water on the altar. Other potions there are unchanged.
  source: pray.c water_prayer; decl.c

- text:
    - The potion on the altar glows black for a moment.
    - The potions on the altar glow black for a moment.
    - One of the potions on the altar glows black for a moment.
    - One of the potions on the altar glow black for a moment.
    - Some of the potions on the altar glows black for a moment.
    - Some of the potions on the altar glow black for a moment.
  games: core
  means: Praying at another god's altar made unholy water. It also angers your own god, and usually costs 3 Luck. Do not pray again until you have made amends.
  source: pray.c water_prayer; pray.c prayer_done

- text: '"I crown thee...  The Hand of Elbereth!"'
  games: core
  means: 'You are crowned: you gain see invisible and resistance to fire, cold, shock, sleep and poison. A plain long sword in hand becomes Excalibur. Prayer timeouts are far longer from now on.'
  source: pray.c gcrownu

- text: '"Thou shalt be my Envoy of Balance!"'
  games: core
  means: 'You are crowned: you gain see invisible and resistance to fire, cold, shock, sleep and poison, and usually Vorpal Blade. Prayer timeouts are far longer from now on.'
  source: pray.c gcrownu

- text:
    - '"Thou art chosen to steal souls for My Glory!"'
    - '"Thou art chosen to take lives for My Glory!"'
  games: core
  means: 'You are crowned: you gain see invisible and resistance to fire, cold, shock, sleep and poison. "Steal souls" usually brings Stormbringer; "take lives" does not. Prayer timeouts are far longer from now on.'
  source: pray.c gcrownu

- text: Your sword shines brightly for a moment.
  games: core
  means: Crowning turned your long sword into Excalibur, unless that already exists.
  source: pray.c gcrownu

- text:
    - Your {item} goes snicker-snack!
    - Your {item} hums ominously!
  games: core
  means: You were crowned while wielding your alignment's artifact sword. It is now blessed, rustproof and at least +1.
  source: pray.c gcrownu

- text: You feel unworthy.
  games: core
  means:
    3.4.3 3.6.7 slashem: You were crowned, but had no weapon for your god to bless and got no gift. You still have the resistances.
    5.0.0: You were crowned, but had no weapon for your god to bless and got no gift. You still have the resistances. On Vlad's throne, it means only that a vampire is not polymorphed.
  source: pray.c gcrownu

- text: '"How darest thou desecrate my altar!"'
  games: core
  means:
    3.4.3 slashem: 'You kicked, sat on or engraved on your own god''s altar: -1 Wisdom.'
    3.6.7 5.0.0: 'You kicked, sat on or engraved on your own god''s altar: -1 Wisdom and -1 alignment.'
  source: pray.c altar_wrath

- text: '"Thou shalt pay, infidel!"'
  games: core
  means:
    3.4.3 slashem: 'You kicked, sat on or engraved on another god''s altar: -1 Luck. Mind that before you pray.'
    3.6.7 5.0.0: 'You kicked, sat on or engraved on another god''s altar (or your own, while out of favor): you probably lost 1 Luck. Mind that before you pray.'
  source: pray.c altar_wrath

- text: '"I believe it not!"'
  games: vanilla
  means: Disintegration resistance saved you from your god's wrath. The god is still angry.
  source: pray.c god_zaps_you

- text: '"You have further angered me!"'
  games: slashem
  means: Disintegration resistance saved you from your god's wrath. The god is still angry.
  source: pray.c god_zaps_you

- text: You bask in its black glow for a minute...
  games: core
  means: Disintegration resistance saved you from your god's wrath. The god is still angry.
  source: pray.c god_zaps_you

- text: For some reason, {god} seems to ignore you.
  games: vanilla
  means: 'Turning undead failed: your god is extremely angry, or you are undead or a demon and not chaotic. It wakes the level''s monsters.'
  source: pray.c doturn

- text:
    - You pray to the Porcelain God.
    - He smiles upon you.
    - He ignores your pleas.
  games: slashem
  means: Praying at a toilet can cure sickness, confusion and stunning. It is not a prayer to your god.
  source: pray.c dopray

- text: You are piously aligned.
  games: core
  means: 'Your alignment record is 20 or more: enough for the Quest, and for crowning.'
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You are devoutly aligned.
  games: core
  means: Your alignment record is 14 to 19. The Quest needs 20.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You are fervently aligned.
  games: core
  means: Your alignment record is 9 to 13. The Quest needs 20.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You are stridently aligned.
  games: core
  means: Your alignment record is 4 to 8. The Quest needs 20.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You are aligned.
  games: core
  means: Your alignment record is exactly 3. Killing hostile monsters raises it.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You are haltingly aligned.
  games: core
  means: Your alignment record is 1 or 2. Killing hostile monsters raises it.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You are nominally aligned.
  games: core
  means: Your alignment record is exactly 0. Any loss makes prayer unsafe; killing hostile monsters raises it.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You have strayed.
  games: core
  means: Your alignment record is -1 to -3, so prayer is unsafe. Killing hostile monsters raises it.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You have sinned.
  games: core
  means: Your alignment record is -4 to -8, so prayer is unsafe. Killing hostile monsters raises it.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You have transgressed.
  games: core
  means: Your alignment record is -9 or worse, so prayer is unsafe. Killing hostile monsters raises it.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You are lucky.
  games: core
  means: Your Luck is 1 to 4, counting any luckstone.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You are very lucky.
  games: core
  means: Your Luck is 5 to 9, counting any luckstone.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You are extremely lucky.
  games: core
  means: Your Luck is 10 or more, counting any luckstone. The most is 13.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You have extra luck.
  games: core
  means: You carry a noncursed luckstone or other luck item, which adds 3 to your Luck.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You have reduced luck.
  games: core
  means: You carry a cursed luckstone or other luck item, which takes 3 from your Luck. Drop or uncurse it.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: Good luck does not time out for you.
  games: core
  means: You carry a noncursed luckstone or other luck item. If bad luck does not time out either, it is uncursed; otherwise it is blessed.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: Bad luck does not time out for you.
  games: core
  means: You carry a luckstone or other luck item that is not blessed. If good luck does not time out either, it is uncursed; otherwise it is cursed.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You can safely pray.
  games: core
  means: A prayer now would be accepted, given your timeout and present troubles, your Luck, your alignment and where you stand.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You can not safely pray.
  games: core
  means: 'Do not pray: your prayer timeout is too high for your present troubles, your Luck or alignment record is negative, or you are in Gehennom or on another god''s altar.'
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: '{god} is angry with you.'
  games: core
  means: Your god's anger is 1 to 3, and does not fade with time. Do not pray; sacrifice strong, fresh corpses until the god is mollified.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: '{god} is very angry with you.'
  games: core
  means: Your god's anger is 4 to 6, and does not fade with time. Do not pray; sacrifice strong, fresh corpses until the god is mollified.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: '{god} is extremely angry with you.'
  games: core
  means: Your god's anger is 7 or more, and does not fade with time. Do not pray; sacrifice strong, fresh corpses until the god is mollified.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text:
    - You are the Hand of Elbereth.
    - You are the Envoy of Balance.
    - You are the Glory of Arioch.
  games: core
  means: You have been crowned, so your prayer timeouts are far longer.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment; priest.c piousness
    5.0.0: insight.c attributes_enlightenment; insight.c piousness

- text: You are warded.
  games: 3.6.7 5.0.0
  means: Your magic cancellation is 1, which stops 30% of special melee effects such as level drain.
  source:
    3.6.7: cmd.c attributes_enlightenment
    5.0.0: insight.c attributes_enlightenment

- text: You are guarded.
  games: 3.6.7 5.0.0
  means: Your magic cancellation is 2, which stops 60% of special melee effects such as level drain.
  source:
    3.6.7: cmd.c attributes_enlightenment
    5.0.0: insight.c attributes_enlightenment

- text: You are protected.
  games: core
  means:
    3.4.3 slashem: Your AC has a bonus from divine protection, a ring of protection or the spell.
    3.6.7 5.0.0: Your magic cancellation is 3, the most, which stops 90% of special melee effects such as level drain.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment; cmd.c enlightenment
    5.0.0: insight.c attributes_enlightenment

- text:
    - However, you can easily pick it up.
    - However, you can easily push it aside.
  games: 3.4.3 slashem
  means: Your giant form moves past the boulder. In Sokoban, that costs 1 Luck.
  source: hack.c moverock

- text:
    - You feel lucky!
    - Where is Vanna?
  games: slashem
  means: 'The gypsy drew the Wheel of Fortune: negative base Luck returns to 0, and otherwise you gain 3 Luck.'
  source: gypsy.c fortune

- text:
    - 'The voice of {god} booms out:'
    - 'The voice of {god} booms:'
    - 'The voice of {god} thunders:'
    - 'The voice of {god} rings out:'
  games: core
  means: A god speaks, and only the words that follow tell whether in wrath or in favor; the verb is random. In Gehennom, Moloch answers in place of any angry god.
  source: pray.c godvoice; pray.c angrygods
