- text: The wand unsuccessfully fights your attempt to write!
  games: core
  means: You engraved with a wand of striking. Name it now.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text: The bugs on the {surface} slow down!
  games: core
  means: You engraved with a wand of slow monster. Name it now.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text: The bugs on the {surface} speed up!
  games: core
  means: You engraved with a wand of speed monster. Name it now; zapping yourself with it makes you faster.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text: The {surface} is riddled by bullet holes!
  games: core
  means: You engraved with a wand of magic missile. Name it now.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text: The bugs on the {surface} stop moving!
  games: core
  means: 'You engraved with a wand of sleep or death. The price tells which: base {item:wand of sleep.price} for sleep, {item:wand of death.price} for death. Or zap a monster, with no wall to bounce the ray back at you.'
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text: A few ice cubes drop from the wand.
  games: core
  means: You engraved with a wand of cold. Name it now.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text: The engraving on the {surface} vanishes!
  games: core
  means:
    vanilla: A wand of cancellation, make invisible or teleportation (or cold, on a burned engraving). Keep it out of a bag of holding until you know. Teleportation moves the text elsewhere on the level; zapping an item tells them apart.
    slashem: A wand of cancellation, make invisible or teleportation (or cold, on a burned engraving, or draining). Keep it out of a bag of holding until you know. Teleportation moves the text elsewhere on the level; zapping an item tells them apart.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text: 'The engraving now reads: "{any}".'
  games: vanilla
  means: You engraved with a wand of polymorph, which changed the old text.
  source: engrave.c doengrave

- text: The engraving looks different now.
  games: slashem
  means: You engraved with a wand of polymorph, which changed the old text. A wand of draining also wears text away.
  source: engrave.c doengrave

- text:
    - Gravel flies up from the floor.
    - You hear drilling!
    - Chips fly out from the headstone.
    - Ice chips fly up from the ice surface!
    - This {item} is a wand of digging!
  games: core
  means: You engraved with a wand of digging. Its engraving is fast and lasts well, and zapping it down is an escape.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text:
    - You feel tremors.
    - Splinters fly up from the bridge.
  games: 3.6.7 5.0.0
  means: You engraved with a wand of digging. Its engraving is fast and lasts well, and zapping it down is an escape.
  source:
    3.6.7: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text:
    - Flames fly from the wand.
    - You feel the wand heat up.
    - This {item} is a wand of fire!
  games: core
  means:
    vanilla: You engraved with a wand of fire. It burns text into the floor, which does not wear away under foot.
    slashem: You engraved with a wand of fire or fireball. It burns text into the floor, which does not wear away under foot.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text:
    - Lightning arcs from the wand.
    - You hear crackling!
    - This {item} is a wand of lightning!
  games: core
  means: You engraved with a wand of lightning. It burns text into the floor, and the flash blinds you for a while if you can see.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text: Your hair stands up!
  games: 3.6.7 5.0.0
  means: You engraved with a wand of lightning. It burns text into the floor, and the flash blinds you for a while if you can see.
  source:
    3.6.7: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item_WAN

- text: The bugs on the {surface} look healthier!
  games: slashem
  means: You engraved with a wand of healing or extra healing.
  source: engrave.c doengrave

- text: The bugs on the {surface} run away!
  games: slashem
  means: You engraved with a wand of fear. Name it now.
  source: engrave.c doengrave

- text: The wand is too worn out to engrave.
  games: 3.6.7 5.0.0
  means: The wand has no charges left, so the test tells nothing of its kind. Recharge it, or keep trying to wrest one last charge.
  source:
    3.6.7: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item

- text: '{item} glows, then fades.'
  games: core
  means: You gave no text after engraving with a wand. The charge is spent all the same.
  source: engrave.c doengrave

- text: '{item} glows violently, then turns to dust.'
  games: core
  means: You wrested the wand's last charge by engraving, and it is gone.
  source: engrave.c doengrave

- text:
    - Your {item} is too dull for engraving.
    - Your {item} are too dull for engraving.
  games: core
  means: A blade at -3 or worse cannot engrave, so you write in the dust. Engraving dulls a blade by 1 for about every 2 letters.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item

- text: Your marker has dried out.
  games: core
  means: The magic marker has no charges left. It can be recharged once.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave_sfx_item

- text: You wrest one last charge from the worn-out wand.
  games: core
  means: The wand was at 0 charges, and each zap had a 1 in 121 chance of this. It works one last time, then turns to dust.
  source: zap.c zappable

- text: '{item} turns to dust.'
  games: core
  means: A wand crumbles like this after its last charge is wrested, or when it is zapped after being cancelled.
  source: zap.c dozap

- text: Nothing happens.
  games: core
  means: 'From a wand: it has no charges left; each zap has a 1 in 121 chance of wresting one more. From a bag of tricks, horn of plenty or camera: it is empty. From rubbing a lamp: no djinni this time.'
  source: zap.c dozap; zap.c zappable; apply.c dorub; apply.c use_camera; decl.c

- text: '{item} suddenly explodes!'
  games: core
  means:
    3.4.3: A cursed wand blew up as you zapped it, which happens 1 time in 100.
    3.6.7 5.0.0: A cursed wand blew up as you zapped it or engraved with it, which happens 1 time in 100.
    slashem: A cursed wand blew up as you zapped it, which happens 1 time in 5. So does a non-blessed wand of lightning underwater.
  source: zap.c backfire; zap.c dozap

- text: '{item} glows and fades.'
  games: core
  means: You zapped a wand and gave no direction. The charge is spent for nothing.
  source: zap.c dozap

- text: Unfortunately, nothing happens.
  games: core
  means: That is a wand of wishing, and your negative Luck wasted the charge. Do not zap it again until your Luck is 0 or more.
  source: zap.c zapnodir

- text: You bash yourself!
  games: core
  means: 'You zapped yourself with striking or force bolt: 2d12 damage.'
  source: zap.c zapyourself

- text:
    - You shock yourself!
    - You zap yourself, but seem unharmed.
  games: core
  means: 'You zapped yourself with a wand of lightning: 12d6 damage without shock resistance. It can blind you and destroy rings and wands.'
  source: zap.c zapyourself

- text:
    - You've set yourself afire!
    - You feel rather warm.
  games: core
  means: 'You zapped yourself with a wand of fire or a fire horn: 12d6 damage without fire resistance. It cures sliming, and can burn armor, scrolls, potions and books.'
  source: zap.c zapyourself

- text:
    - You imitate a popsicle!
    - You feel a little chill.
  games: core
  means: 'You zapped yourself with cold: 12d6 damage without cold resistance. It can shatter potions.'
  source: zap.c zapyourself

- text:
    - Idiot!  You've shot yourself!
    - The missiles bounce!
  games: core
  means: 'You zapped yourself with magic missile: 4d6 damage, or none with magic resistance.'
  source: zap.c zapyourself

- text: You explode a fireball on top of yourself!
  games: core
  means: 'You aimed a fireball at yourself: 6d6 fire damage. It cures sliming.'
  source: zap.c zapyourself

- text: The sleep ray hits you!
  games: core
  means: A sleep ray, from a wand, a spell or your own zap. Without sleep resistance you are helpless for many turns. Reflection stops a ray, but not a zap aimed at yourself, which lasts up to 50 turns.
  source: zap.c zapyourself

- text: You don't feel sleepy!
  games: core
  means: A sleep ray hit you, and your sleep resistance stopped it.
  source: zap.c zapyourself; zap.c zhitu

- text: The wand shoots an apparently harmless beam at you.
  games: core
  means: That is a wand of death, and only your nonliving or demon form saved you. In your own form, zapping yourself kills even with magic resistance.
  source: zap.c zapyourself

- text: You irradiate yourself with pure energy!
  games: core
  means: You zapped yourself with a wand of death or finger of death. Magic resistance does not help; only life saving does.
  source: zap.c zapyourself

- text: You shudder in dread.
  games: core
  means: You were zapped with undead turning. It does no harm, but revives corpses that you carry.
  source:
    3.4.3 3.6.7 slashem: zap.c zapyourself
    5.0.0: zap.c unturn_you

- text: Your chain quivers for a moment.
  games: 3.4.3 slashem
  means: You zapped yourself with opening or knock while punished. It does not free you.
  source: zap.c zapyourself

- text: You are blinded by the flash!
  games: core
  means: Lightning, a camera or a wand of light blinded you for a while. After engraving, it is a wand of lightning.
  source: engrave.c doengrave

- text: You feel shuddering vibrations.
  games: core
  means: A polymorph zap destroyed some of the items that it hit, which may make a golem. The wand is polymorph.
  source:
    3.4.3 slashem: zap.c weffects
    3.6.7 5.0.0: zap.c zapwrapup

- text: '{monster} shudders!'
  games: core
  means: Polymorph killed it by system shock, as happens 1 time in 25. It leaves no corpse.
  source: zap.c bhitm

- text: '{monster} turns transparent!'
  games: core
  means: The wand is make invisible, and you can see or sense invisible monsters.
  source: zap.c bhitm

- text: '{monster} suddenly seems weaker!'
  games: core
  means: Drain life took a level and some maximum HP from it.
  source: zap.c bhitm

- text:
    - '{monster} suddenly panics!'
    - You suddenly panic!
  games: slashem
  means: The wand is fear. A monster flees; you are confused for up to 10 turns.
  source: zap.c bhitm

- text:
    - You begin to feel better.
    - '{monster} begins to look better.'
  games: slashem
  means: The wand is healing.
  source: zap.c zapyourself; zap.c bhitm

- text:
    - Your probe reveals nothing.
    - You probe towards the {surface}.
    - You probe beneath the {surface}.
  games: core
  means: The wand is probing. Zap it at a monster to see its HP and inventory, or at a container to see inside.
  source: zap.c zap_updown

- text: A rock is dislodged from the {surface} and falls on your head.
  games: core
  means: 'You zapped striking or force bolt upward: 1 to 6 damage, or 1 to 2 under a hard helmet.'
  source: zap.c zap_updown

- text: The stairs seem to ripple momentarily.
  games: core
  means: You zapped opening or knock at the Quest's stairs down. Only your leader's consent opens them.
  source: zap.c zap_updown

- text:
    - Blood drips on your face.
    - Blood pools at your feet.
  games: core
  means: Stone to flesh, cast up or down with nothing there to change. It is harmless.
  source: zap.c zap_updown

- text:
    - The trapdoor beneath you shatters.
    - There's a trapdoor beneath you; it shatters.
  games: 3.6.7 5.0.0
  means: Striking or force bolt turned the trap door under you into a hole.
  source: zap.c zap_updown

- text:
    - A trapdoor appears beneath you.
    - Some dust swirls beneath you.
  games: 3.6.7 5.0.0
  means: A wand of locking, or wizard lock, turned the hole under you into a trap door.
  source: zap.c zap_updown

- text:
    - A trap door beneath you closes up then vanishes.
    - You see a swirl of dust beneath you.
    - You hear a twang followed by a thud.
  games: 3.4.3 slashem
  means: A wand of locking, or wizard lock, removed the trap door under you.
  source: zap.c zap_updown

- text: You hear a soft crackling.
  games: core
  means: A cold ray hit water out of your sight. Pools and moats freeze into ice, which melts in time or under fire.
  source: zap.c zap_over_floor

- text:
    - You see a puff of smoke.
    - You smell a whiff of smoke.
  games: core
  means: 'From rubbing a lamp: it is a magic lamp, and the djinni comes 1 rub in 3; bless it first. From a fire ray: it burned scrolls or books on the floor.'
  source: zap.c zap_over_floor; apply.c dorub

- text:
    - The door absorbs your bolt!
    - The door absorbs your spell!
    - You feel vibrations.
  games: core
  means: A ray such as magic missile, sleep or death was stopped by a closed door.
  source: zap.c zap_over_floor

- text:
    - Your bolt reveals a secret door.
    - Your spell reveals a secret door.
  games: 3.6.7 5.0.0
  means: Your ray hit a secret door and exposed it.
  source: zap.c zap_over_floor

- text:
    - You don't find anything.
    - You reveal {any}!
  games: 5.0.0
  means: Secret door detection, by wand or the detect unseen spell. It finds doors, corridors, traps and hidden monsters nearby.
  source: detect.c findit

- text: But nothing else happens...
  games: vanilla
  means:
    3.4.3 3.6.7: The wand that you broke was empty, or was wishing, nothing, locking, probing, enlightenment, opening or secret door detection.
    5.0.0: The wand that you broke was empty, or was wishing, nothing, locking, probing, enlightenment, opening, stasis or secret door detection.
  source: apply.c do_break_wand

- text: A wall of force smashes down around you!
  games: vanilla
  means: The wand that you broke was striking. It hits you and everything next to you.
  source: apply.c do_break_wand

- text: Klunk!
  games: core
  means: 'From a zap: locking or wizard lock locked a box. From kicking a sink: nothing happened.'
  source:
    3.4.3 3.6.7 slashem: lock.c boxlock; dokick.c dokick
    5.0.0: lock.c boxlock; dokick.c dokick; dokick.c kick_nondoor

- text: Klick!
  games: core
  means: A wand of opening, or knock, unlocked a box.
  source: lock.c boxlock

- text:
    - The door locks!
    - The door swings shut, and locks!
    - The broken door reassembles and locks!
    - A cloud of dust springs up and assembles itself into a door!
    - The doorway vanishes!
  games: core
  means: The wand is locking, or the spell was wizard lock.
  source: lock.c doorlock

- text: The door unlocks!
  games: core
  means: The wand is opening, or the spell was knock.
  source: lock.c doorlock

- text: A door appears in the wall!
  games: core
  means: 'Your zap hit a secret door: the wand is opening or striking.'
  source: lock.c doorlock

- text: The door crashes open!
  games: core
  means: Striking or force bolt broke it. Breaking a boulder in Sokoban costs 1 Luck.
  source: lock.c doorlock; zap.c bhito

- text:
    - The boulder falls apart.
    - The statue shatters.
  games: 3.6.7 5.0.0
  means: Striking or force bolt broke it. Breaking a boulder in Sokoban costs 1 Luck.
  source: lock.c doorlock; zap.c bhito

- text: Some water evaporates.
  games: core
  means: Fire hit water. A pool boils away and leaves a pit; a moat stays.
  source: zap.c zap_over_floor

- text: Steam billows from the fountain.
  games: core
  means: A fire ray hit the fountain, which may dry it up.
  source: zap.c zap_over_floor

- text: The moat is bridged with ice!
  games: 3.6.7 5.0.0
  means: A cold ray froze the water, and you can walk on it. It can melt again, at once under fire.
  source:
    3.6.7: zap.c zap_over_floor; mkmaze.c waterbody_name
    5.0.0: zap.c zap_over_floor; pager.c waterbody_name

- text:
    - The door is consumed in flames!
    - The door freezes and shatters!
    - The door splinters!
    - The door disintegrates!
  games: core
  means: 'A ray destroyed the door: fire burns it, cold shatters it, lightning splinters it, and a black dragon''s breath disintegrates it.'
  source: zap.c zap_over_floor

- text: Some {any} objects meld, and {monster} arises from the pile!
  games: core
  means: Polymorphing a pile made a golem out of some of the items, which are gone. Smaller piles make that rarer.
  source: zap.c create_polymon

- text:
    - You smell a delicious smell.
    - You smell the odor of meat.
  games: core
  means: Stone to flesh turned stone items into meat.
  source:
    3.4.3 slashem: zap.c bhito
    3.6.7 5.0.0: zap.c stone_to_flesh_obj

- text: Your amulet grows hot for a moment, then cools.
  games: core
  means: You were hit by cancellation while polymorphed, and unchanging kept your form.
  source: zap.c cancel_monst

- text:
    - You are covered in sparkling lights!
    - You are enveloped by psychedelic fireworks!
  games: slashem
  means: You were hit by cancellation, which can strip enchantments, blessings and charges from what you carry.
  source: zap.c cancel_monst

- text:
    - You may wish for an object.
    - For what do you wish?
  games: core
  means: 'You have a wish: type an item, such as "blessed greased +2 gray dragon scale mail". Each wish adds 50 to 149 turns to your prayer timeout.'
  source: zap.c makewish

- text: Nothing fitting that description exists in the game.
  games: core
  means: The wish was not understood, and is not lost. Check the spelling; after five failures you get a random item.
  source: zap.c makewish

- text: For a moment, you feel {any} in your hands, but it disappears!
  games: core
  means: Your wish for an artifact failed, and is spent. It always fails for your own Quest artifact, and for others can fail once two artifacts exist, more often with each one.
  source: objnam.c readobjnam

- text:
    - The wall glows then fades.
    - The rock glows then fades.
    - The tree shudders but is unharmed.
  games: core
  means: The wand is digging, but this part of the level cannot be dug.
  source:
    3.4.3 slashem: dig.c zap_dig
    3.6.7 5.0.0: dig.c zap_dig; dig.c adj_pit_checks

- text: The door is razed!
  games: core
  means: The wand is digging, and it destroyed the door.
  source: dig.c zap_dig

- text:
    - You loosen a rock from the {surface}.
    - The beam bounces off the stairs and hits the {surface}.
    - The beam bounces off the ladder and hits the {surface}.
  games: core
  means: 'You zapped digging upward, or down on stairs: a rock falls on you for 1 to 6 damage, or 1 to 2 under a hard helmet.'
  source: dig.c zap_dig

- text: '{monster} briefly seems to be transparent.'
  games: 5.0.0
  means: The potion of invisibility or wand of make invisible was cursed, so the monster stays visible.
  source: muse.c use_misc

- text: '{monster} shudders for a moment.'
  games: core
  means: It tried to level teleport, and stayed here. If it read a scroll, that was teleportation, cursed or read confused.
  source: muse.c use_defensive
