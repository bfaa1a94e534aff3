- title: Cancelling items
  games: core
  aliases: [cancellation on objects]
  lead: Cancellation makes items uncursed and +0, blanks scrolls and spellbooks, turns most potions to water, and empties wands and magic tools. Holy and unholy water become plain water.
  facts:
    - Potions of sickness and see invisible become fruit juice.
    - Magic lamps and wands of cancellation keep their power, and erodeproofing stays.
    - It removes a negative enchantment as well as a positive one.
  asks:
    - what does cancellation do to items
    - can i cancel a cursed item to uncurse it
    - does cancellation remove negative enchantment
    - can i blank scrolls with cancellation
    - what happens if i cancel potions
    - does cancelling remove rustproofing
    - what happens if i zap cancellation at my bag
  source: zap.c cancel_item

- title: Cancelling monsters
  games: core
  aliases: [cancellation on monsters]
  lead: A cancelled monster permanently loses its spells, breath, gaze and most side effects of its hits, such as level drain, rust and a nymph's theft. It still does physical damage. Its magic resistance may resist the zap.
  facts:
    - A clay golem dies, and a werecreature returns to human form.
    - A cancelled cockatrice cannot stone you by hissing, but touching it or its corpse still does.
    - Illness, brain eating and the Riders' touches still work.
  asks:
    - what does cancellation do to monsters
    - can i cancel a lich
    - does cancelling a nymph stop her stealing
    - is a cancelled cockatrice safe
    - does cancellation wear off on monsters
    - does cancelling a dragon stop its breath
  source:
    3.4.3 3.6.7 slashem: zap.c cancel_monst; mhitu.c hitmu; mhitu.c gazemu; mcastu.c castmu; uhitm.c passive
    5.0.0: zap.c cancel_monst; mhitu.c hitmu; uhitm.c mhitm_mgc_atk_negated; mhitu.c gazemu; mcastu.c castmu; uhitm.c passive

- title: Cancelling yourself
  games: core
  lead: "Zapping yourself with cancellation cancels everything in your open inventory: enchantments, blessings, curses, scrolls, potions and wand charges. It also ends a polymorph. Your intrinsics are untouched."
  facts:
    - slashem: With magic resistance, it reaches your items only 1 time in 6. Ending a polymorph this way costs HP and maximum HP.
    - Items inside a bag are safe, though the bag loses its blessing.
  asks:
    - what happens if i zap myself with cancellation
    - does cancelling myself remove intrinsics
    - can i self cancel to remove curses
    - accidentally cancelled myself
    - does cancellation cure teleportitis
    - will self cancellation ruin my gear
  source: zap.c cancel_monst; zap.c cancel_item

- title: What blows up a bag of holding
  games: core
  aliases: [bag of holding explosion, BoH]
  lead: Putting a wand of cancellation, a bag of tricks or another bag of holding into a bag of holding destroys it. A wand or bag of tricks with no charges is safe, and so are sacks, oilskin sacks and all other wands.
  facts:
    - 3.4.3 3.6.7 slashem: Everything inside is lost, and you take 6d6 damage.
      5.0.0: The contents are scattered, with 1 in 13 lost and fragile items at risk, and you take 6d6 damage.
    - 5.0.0: Tipping one into the bag from another container explodes it just the same.
    - Keep out any unidentified wand that makes engravings vanish.
  asks:
    - what cant i put in a bag of holding
    - will a wand of cancellation explode my boh
    - can i put a bag of holding in a bag of holding
    - is it safe to put a sack in my bag of holding
    - can a bag of tricks go in a boh
    - is an empty wand of cancellation safe to bag
    - why did my bag explode
    - which wands are safe in a bag of holding
    - what happens if i put a wand of cancellation in my bag of holding
    - is it safe to store a wand of cancellation in a bag of holding
    - is a wand of cancellation ok inside a bag of holding
  source:
    3.4.3 slashem: pickup.c mbag_explodes; pickup.c in_container
    3.6.7: pickup.c mbag_explodes; pickup.c in_container; pickup.c tipcontainer
    5.0.0: pickup.c mbag_explodes; pickup.c in_container; pickup.c tipcontainer; pickup.c do_boh_explosion

- title: Nesting bags of holding
  games: core
  lead: Wrapping it in sacks does not make a wand of cancellation or a second magic bag safe in a bag of holding. It explodes always inside one sack, 3 times in 4 inside two, 1 in 2 inside three, and 5 in 16 inside four.
  facts:
    - The chance is rolled each time that you put the bundle in.
  asks:
    - can i put cancellation in a sack inside my bag of holding
    - odds of nesting bags of holding
    - does a sack protect a wand of cancellation in a boh
    - how many sacks to nest a boh
    - is double bagging safe
    - chance of explosion with nested bags
  source: pickup.c mbag_explodes

- title: A cursed bag of holding
  games: core
  lead: "Do not open it: each time that you use a cursed bag of holding, each item inside vanishes 1 time in 13. It also doubles their weight. Uncurse it first, with holy water or blessed remove curse."
  facts:
    - Cancelling it on the floor uncurses it safely.
    - 3.6.7 5.0.0: "Emptying it with #tip risks the same loss."
  asks:
    - my bag of holding got cursed what do i do
    - do items vanish from a cursed boh
    - is it safe to open a cursed bag of holding
    - why is my bag suddenly so heavy
    - should i loot a bones bag of holding
    - chance to lose items in a cursed bag
  source:
    3.4.3 slashem: pickup.c use_container; mkobj.c weight; zap.c cancel_item
    3.6.7 5.0.0: pickup.c use_container; pickup.c boh_loss; pickup.c tipcontainer; mkobj.c weight; zap.c cancel_item

- title: Weight in a bag of holding
  games: core
  lead: A bag of holding's contents weigh a quarter if it is blessed, half if uncursed, and double if cursed. There is no limit to what it holds.
  asks:
    - how much weight does a bag of holding save
    - should i bless my bag of holding
    - blessed vs uncursed boh weight
    - does a bag of holding have a capacity
    - how much lighter is stuff in a boh
    - bag of holding weight reduction
  source: mkobj.c weight; pickup.c in_container

- title: What a bag protects
  games: core
  aliases: [containers]
  lead: Any bag keeps its contents safe from fire, cold and lightning that hit you, and from curses. Only an oilskin sack or a greased bag keeps water out. A thief can still steal the whole bag.
  facts:
    - You need a turn or more to take an item out, so keep lizards and escape items loose.
    - Falling in lava can burn the bag itself.
  asks:
    - does a sack protect scrolls from fire
    - are potions safe in a bag
    - does a bag of holding keep water out
    - should i keep my wands in a bag
    - is a bag of holding waterproof
    - what does putting stuff in a bag protect from
  source:
    3.4.3 3.6.7 slashem: zap.c destroy_item; trap.c water_damage; sit.c rndcurse; steal.c steal; trap.c lava_effects
    5.0.0: zap.c destroy_items; trap.c water_damage; sit.c rndcurse; steal.c steal; trap.c lava_effects

- title: Water on your pack
  games: core
  aliases: [wet inventory, water damage]
  lead: Water blanks scrolls and spellbooks, dilutes potions (to water the second time), rusts iron and blows up potions of acid. An oilskin sack or a greased bag protects its contents; other bags do not.
  facts:
    - Each item escapes with a chance of Luck + 5 in 20.
    - Grease washes off half the time, and a cursed oilskin sack leaks 1 time in 3.
  asks:
    - what does water do to my inventory
    - will my scrolls get wet
    - how do i keep my stuff dry
    - fell in water and my scrolls are blank
    - does water ruin potions
    - what gets damaged by swimming
  source: trap.c water_damage

- title: Fire on your pack
  games: core
  aliases: [burning items]
  lead: Fire can burn scrolls and spellbooks, boil potions, and scorch cloth, leather and wooden armor. Each item that it reaches is lost 1 time in 3. Wands, rings and anything inside a bag are safe.
  facts:
    - Scrolls of fire, spellbooks of fireball and the Book of the Dead do not burn.
    - Boiling potions hurt you, and you breathe their vapor.
  asks:
    - what items does fire destroy
    - my scrolls keep burning
    - can fire destroy my wands
    - fire trap boiled my potions
    - do spellbooks burn
    - what does a fire attack do to my inventory
  source:
    3.4.3 slashem: zap.c destroy_item; zap.c zhitu; trap.c burnarmor
    3.6.7: zap.c destroy_item; zap.c destroy_one_item; zap.c zhitu; trap.c burnarmor
    5.0.0: zap.c maybe_destroy_item; zap.c zhitu; trap.c burnarmor

- title: Cold on your pack
  games: core
  aliases: [frozen potions]
  lead: "Cold destroys only potions: each one that it reaches freezes and shatters 1 time in 3, for a little damage. Potions of oil and anything inside a bag are safe."
  asks:
    - what items does cold destroy
    - my potions froze and shattered
    - does frost damage scrolls
    - how do i stop potions freezing
    - winter wolf broke my potions
    - what does a cold attack do to my inventory
  source:
    3.4.3 slashem: zap.c destroy_item
    3.6.7: zap.c destroy_item; zap.c destroy_one_item
    5.0.0: zap.c maybe_destroy_item; zap.c destroyable

- title: Lightning on your pack
  games: core
  aliases: [exploding wands]
  lead: "Shock can destroy wands and rings: each one that it reaches is lost 1 time in 3. Wands of lightning, rings of shock resistance and anything inside a bag are safe."
  facts:
    - slashem: A wand that is lost explodes as if you had broken it, which can do far more damage.
    - 3.4.3 3.6.7 slashem: Worn rings can be destroyed too.
      5.0.0: Rings worn under gloves that are not metal are safe.
  asks:
    - what items does lightning destroy
    - my wand exploded from a shock
    - can electricity destroy my rings
    - ring turned to dust and vanished
    - how do i protect wands from lightning
    - what does an electric attack do to my inventory
  source:
    3.4.3 slashem: zap.c destroy_item
    3.6.7: zap.c destroy_item; zap.c destroy_one_item
    5.0.0: zap.c maybe_destroy_item; zap.c destroyable

- title: Handling a cockatrice corpse
  games: core
  aliases: [rubber chicken, footrice corpse]
  lead: With any gloves on, you can safely pick up, carry and wield a cockatrice corpse. Touching it bare-handed stones you at once, with no time for a cure, and so does eating it.
  facts:
    - Without gloves, do not step on one while blind, as you feel what is on the floor.
    - Once it is in your pack it is safe to carry without gloves, but never take them off while you wield it.
    - slashem: Basilisk and asphynx corpses work the same way.
  asks:
    - can i pick up a cockatrice corpse
    - do i need gloves for a cockatrice corpse
    - which gloves protect from a dead cockatrice
    - is it safe to touch a chickatrice corpse
    - can i eat a cockatrice
    - can i carry a footrice corpse
  source: pickup.c pickup_object; invent.c will_feel_cockatrice; wield.c ready_weapon; eat.c cprefx

- title: Dangers of wielding a cockatrice corpse
  games: core
  lead: "Even with gloves, a wielded cockatrice corpse stones you if you fall: into a pit, through a trap door, or down stairs while Burdened, punished or fumbling. Losing your gloves kills you too. Unwield it before you walk."
  facts:
    - Crashing onto a sink while levitating counts as a fall.
    - 3.6.7 5.0.0: So does fainting from hunger.
    - A monster that wears gloves can pick one up and hit you with it.
  asks:
    - is it safe to wield a cockatrice corpse
    - can i go downstairs wielding a cockatrice
    - what if i fall in a pit with a rubber chicken
    - how do people die holding a cockatrice corpse
    - walking around with a wielded footrice
    - burdened with a cockatrice corpse on stairs
  source:
    3.4.3 3.6.7 slashem: trap.c selftouch; do.c goto_level; trap.c dotrap; hack.c dosinkfall; eat.c newuhs
    5.0.0: trap.c selftouch; do.c goto_level; trap.c dotrap; trap.c trapeffect_pit; hack.c dosinkfall; eat.c newuhs

- title: What a cockatrice corpse can stone
  games: core
  lead: A hit with a wielded cockatrice corpse stones any monster that lacks stoning resistance, whatever its HP or magic resistance. Acidic monsters, xorns, gargoyles, lizards and Medusa resist, and golems become stone golems.
  facts:
    - A monster that carries a lizard corpse or a potion of acid may cure itself.
    - The victim leaves a statue with its items inside, and no corpse. The corpse that you wield rots away in about 250 turns.
  asks:
    - what is immune to a cockatrice corpse
    - does a rubber chicken kill anything
    - can i stone the wizard of yendor
    - does monster mr stop stoning
    - which monsters resist petrification
    - can i use a cockatrice corpse as a weapon
  source: uhitm.c hmon_hitmon; muse.c munstone; mon.c monstone; mkobj.c start_corpse_timeout

- title: Hitting a live cockatrice
  games: core
  lead: Hitting a cockatrice with a weapon, or with gloved hands, is safe. Punching it bare-handed, kicking it without boots, or biting it while polymorphed stones you at once.
  facts:
    - Its own touch can still start stoning, whatever you wear.
  asks:
    - can i punch a cockatrice
    - can a monk fight a cockatrice with gloves
    - is it safe to kick a cockatrice
    - do i need gloves to hit a cockatrice with a sword
    - can i melee a chickatrice
    - attacking a cockatrice barehanded
  source:
    3.4.3 3.6.7 slashem: uhitm.c passive; mhitu.c hitmu
    5.0.0: uhitm.c passive; mhitu.c hitmu; uhitm.c mhitm_ad_ston

- title: What silver hurts
  games: core
  aliases: [silver damage]
  lead: Silver does an extra 1d20 damage to demons, vampires, werecreatures, shades and imps other than tengu. It does nothing extra to other undead, such as zombies, mummies, liches and wraiths.
  facts:
    - A silver ring counts when you punch without gloves.
  asks:
    - what is weak to silver
    - how much extra damage does silver do
    - does silver hurt undead
    - does silver work on demons
    - is a silver saber good against liches
    - which monsters hate silver
    - do silver rings add damage
  source:
    3.4.3: weapon.c dmgval; uhitm.c hmon_hitmon; mondata.c hates_silver
    3.6.7 5.0.0: weapon.c dmgval; uhitm.c hmon_hitmon; weapon.c special_dmgval; mondata.c hates_silver
    slashem: weapon.c dmgval; uhitm.c hmon_hitmon

- title: What blessed weapons hurt
  games: core
  aliases: [blessed damage]
  lead: A blessed weapon does an extra 1d4 damage to undead and demons. It adds to silver's bonus.
  facts:
    - A blessing also turns aside some erosion, and a curse only makes the item uncursed.
  asks:
    - does blessing a weapon add damage
    - what does a blessed weapon do
    - do blessed weapons hurt undead
    - is it worth blessing my sword
    - blessed weapon vs demons
    - does blessed stack with silver
  source: weapon.c dmgval; sit.c rndcurse

- title: Erodeproofing
  games: core
  aliases: [rustproofing, fooproofing]
  lead: Read a noncursed scroll of enchant weapon or enchant armor while confused. It makes your wielded weapon, or one worn piece, erodeproof and repairs it, without changing its enchantment.
  facts:
    - The armor is picked at random, so wear only the piece that you mean.
    - A cursed scroll read this way removes the proofing.
  asks:
    - how do i rustproof my weapon
    - how to erodeproof armor
    - how do i fireproof my boots
    - what does confused enchant armor do
    - how to make my sword not rust
    - how do i fooproof gear
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffects; read.c seffect_enchant_armor; read.c seffect_enchant_weapon

- title: Repairing rust and erosion
  games: core
  aliases: [removing rust]
  lead: "Read a noncursed scroll of enchant weapon or enchant armor while confused: it removes all erosion from that item and proofs it. Dipping a weapon in a potion of oil removes one level of rust and corrosion."
  facts:
    - Oil does not repair armor or ammunition.
  asks:
    - how do i fix a rusty weapon
    - can i repair corroded armor
    - how to remove rust
    - my sword is thoroughly rusty
    - can burnt armor be repaired
    - does oil remove rust
  source:
    3.4.3 3.6.7 slashem: read.c seffects; potion.c dodip
    5.0.0: read.c seffects; read.c seffect_enchant_armor; read.c seffect_enchant_weapon; potion.c dodip; potion.c potion_dip

- title: What erosion does
  games: core
  aliases: [rust, corrosion]
  lead: Each level of rust, corrosion, burning or rot takes 1 from a weapon's damage or an armor's AC, up to 3 levels. Only the worse of two kinds counts, and armor never loses more than its base AC or any enchantment.
  facts:
    - Only iron rusts, and iron and copper corrode. Silver, mithril and dragon scale mail do neither.
  asks:
    - what does rust do to my weapon
    - how bad is a rusty sword
    - does erosion lower ac
    - how much does thoroughly corroded cost me
    - do rust and corrosion stack
    - penalty for burnt armor
  source:
    3.4.3 slashem: weapon.c dmgval; do_wear.c find_ac; wield.c erode_obj; trap.c rust_dmg
    3.6.7 5.0.0: weapon.c dmgval; do_wear.c find_ac; trap.c erode_obj

- title: What grease does
  games: core
  aliases: [greasing]
  lead: Grease protects an item from water, rust and acid, and keeps a bag's contents dry. On your outer armor it makes grabs slip off, and on a helmet a mind flayer's tentacles. It can wear off each time that it works.
  facts:
    - It does not protect against fire or rot.
  asks:
    - what should i grease
    - what does greasing armor do
    - does grease prevent rust
    - does grease wear off
    - should i grease my bag of holding
    - what is a can of grease good for
  source:
    3.4.3 slashem: trap.c water_damage; mhitu.c u_slip_free; wield.c erode_obj; trap.c rust_dmg
    3.6.7 5.0.0: trap.c water_damage; mhitu.c u_slip_free; trap.c erode_obj

- title: Stopping disenchantment
  games: core
  aliases: [disenchanter defense]
  lead: Magic cancellation blocks most of a disenchanter's hits on your armor. Nothing stops it from draining the weapon that you hit it with, so use missiles, spells or a spare. Erodeproofing and magic resistance do not help.
  facts:
    - Each drain takes 1 from a positive enchantment. Artifacts usually resist, and a cancelled disenchanter drains nothing, though its claw still hurts.
  asks:
    - how do i fight a disenchanter
    - does mr stop disenchantment
    - does rustproofing protect from disenchanters
    - my weapon seems less effective
    - can i protect my armor from the blue r
    - does mc stop disenchanting
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; uhitm.c passive_obj; zap.c drain_item
    5.0.0: mhitu.c hitmu; uhitm.c mhitm_ad_ench; uhitm.c passive_obj; zap.c drain_item

- title: Polymorphing items
  games: core
  aliases: [polypiling]
  lead: "Zap polymorph at items on the floor: each becomes a random item of the same class, keeping its blessing and enchantment. Some are destroyed instead, and may form a golem. You never get a wand of wishing or a magic lamp."
  facts:
    - An item is destroyed 1 time in 12 if blessed, 1 in 8 if uncursed, and 1 in 3 if cursed or a wand. Stacks of five or more fare worse.
    - Magical items tend to stay magical, and plain ones plain.
    - slashem: Polymorphed items change back after a while, unless you fix them by dipping them in restore ability.
    - Wands, potions and spellbooks of polymorph are not changed.
  asks:
    - how does polypiling work
    - what happens if i zap polymorph at items
    - can i polypile for a wand of wishing
    - do polymorphed items keep their enchantment
    - can i get a magic lamp from polymorph
    - why did my polypile shrink
  source: zap.c poly_obj; zap.c obj_shudders; zap.c bhito

- title: Polymorphing monsters
  games: core
  lead: A monster zapped with polymorph becomes a random one, which may be far worse. It may resist, and one with magic resistance from gear or its kind is immune. If it does not resist, system shock kills it 1 time in 25.
  facts:
    - A pet stays tame. Armor that no longer fits falls off or breaks.
    - slashem: The change wears off after 1,000 to 1,999 turns.
  asks:
    - what happens if i polymorph a monster
    - is it safe to zap polymorph at an enemy
    - can polymorph kill a monster
    - can monsters resist polymorph
    - should i polymorph a dangerous monster
    - monster shudders and dies from my wand
    - can i polymorph my pet
    - does a polymorphed pet stay tame
    - my pet stepped on a polymorph trap, is it still tame
  source: zap.c bhitm; mon.c newcham

- title: Risks of polymorphing yourself
  games: core
  aliases: [system shock]
  lead:
    3.4.3 3.6.7 5.0.0: "Without polymorph control, system shock may do 1d30 damage instead: never at Constitution 19 or more. Even with control, you may stay your own race and shift up to 2 levels, which can kill at level 1 or 2."
    slashem: "Without polymorph control, system shock may do 1d30 damage instead: never at Constitution 11 or more. Even with control, you may stay your own race and shift up to 2 levels, which can kill at level 1 or 2."
  facts:
    - 3.4.3 3.6.7 5.0.0: The level shift comes 1 time in 5, and also rerolls HP and attributes.
      slashem: The level shift comes 1 time in 5. Doppelgangers suffer neither it nor system shock.
    - vanilla: A large form, or a medium one that is not humanoid, destroys your suit and shirt.
      slashem: A large form, or a medium one that is not humanoid, destroys your suit and shirt. A doppelganger drops noncursed ones instead.
  asks:
    - is it safe to polymorph myself
    - what is system shock
    - can polyself kill me
    - why do i feel like a new man
    - does polymorph control prevent system shock
    - can i lose levels from polymorphing
  source: polyself.c polyself; polyself.c newman; polyself.c break_armor

- title: Armor when you polymorph
  games: core
  lead:
    3.4.3 3.6.7 slashem: A large form, or a medium one that is not humanoid, destroys your suit, cloak and shirt. A small, whirly or ghostly form drops them unharmed. A form with no hands also drops gloves, shield, helmet, boots and weapon.
    5.0.0: A large form, or a medium one that is not humanoid, destroys your suit and shirt. A small, whirly or ghostly form drops them unharmed. A form with no hands also drops gloves, shield, helmet, boots and weapon.
  facts:
    - Rings and amulets stay on. Without polymorph control, dragon armor merges with you and you become that dragon.
    - slashem: Doppelgangers, and Lycanthropes turning werewolf, drop noncursed armor instead of breaking it.
    - 3.6.7 5.0.0: Dragon scale mail that merges with you turns back into scales for good.
  asks:
    - will polymorphing destroy my armor
    - do i lose my gear when i polymorph
    - which forms break armor
    - should i take off my armor before polyself
    - i burst out of my armor
    - do rings stay on when polymorphed
    - does polymorphing into a <monster> break armor
    - will my cloak be destroyed if i turn into a <monster>
  source: polyself.c break_armor; mondata.c breakarm; mondata.c sliparm; polyself.c polyself

- title: What conflict does
  games: core
  aliases: [conflict]
  lead: Conflict makes monsters in sight within 8 squares attack each other. It also makes pets and peacefuls, shopkeepers and priests included, attack you while it lasts. Hostile monsters can still attack you too.
  facts:
    - A worn ring of conflict makes you hungry faster.
    - On the Astral Plane it replaces your guardian angel with hostile ones.
  asks:
    - what does conflict do
    - will my pet attack me with conflict
    - does conflict stop monsters attacking me
    - how does a ring of conflict work
    - can i wear conflict in minetown
  source:
    3.4.3 3.6.7 slashem: mon.c movemon; mhitm.c fightm; monmove.c dochug; dogmove.c dog_move; shk.c shk_move; eat.c gethungry
    5.0.0: mon.c movemon; mon.c movemon_singlemon; mhitm.c fightm; monmove.c dochug; dogmove.c dog_move; shk.c shk_move; eat.c gethungry

- title: Who resists conflict
  games: core
  lead:
    3.4.3 3.6.7 slashem: Each turn a monster resists conflict with about its magic resistance as a percentage, more at high level. One with none never resists, and your Charisma does not matter.
    5.0.0: Conflict takes hold on a monster each turn with a chance of your Charisma plus your level minus its level, in 20, up to 19 in 20. Its magic resistance does not matter.
  asks:
    - can monsters resist conflict
    - does charisma affect conflict
    - why is conflict not working
    - does conflict work on high level monsters
    - chance that conflict affects a monster
    - does monster mr stop conflict
  source:
    3.4.3 3.6.7 slashem: mhitm.c fightm; zap.c resist
    5.0.0: mhitm.c fightm; zap.c resist; mondata.c resist_conflict

- title: What genocide does
  games: core
  aliases: [genocide, reverse genocide]
  lead: An uncursed scroll of genocide wipes out one species for the rest of the game, and a blessed one a whole class. A cursed one creates 4 to 6 of the species instead. Naming your own race or role kills you.
  facts:
    - "Do not read an uncursed one while confused: it genocides you, and life saving does not help."
    - Unique monsters, and others such as angels, demons and the four elementals, cannot be genocided.
  asks:
    - how does genocide work
    - blessed vs uncursed genocide
    - what is reverse genocide
    - how many monsters does cursed genocide make
    - can i genocide a whole class
    - is genocide permanent
  source:
    3.4.3 3.6.7 slashem: read.c do_genocide; read.c do_class_genocide; read.c seffects
    5.0.0: read.c do_genocide; read.c do_class_genocide; read.c seffects; read.c seffect_genocide

- title: Genociding yourself
  games: core
  aliases: [self-genocide]
  lead: Genociding your own race or role kills you, even with life saving. So a dwarf must not name class h, a gnome G, an orc o, or anyone @. Reading an uncursed scroll of genocide while confused kills you too.
  facts:
    - To be rid of mind flayers as a dwarf, name one species with an uncursed scroll.
  asks:
    - can a dwarf genocide h
    - is it safe to genocide mind flayers as a dwarf
    - what happens if i read genocide while confused
    - can i genocide my own race
    - can i genocide humans
    - can a gnome genocide G
  source: read.c do_genocide; read.c do_class_genocide; end.c done

- title: What death rays cannot kill
  games: core
  aliases: [immune to death]
  lead: A death ray does nothing to undead, demons, golems, vortices or monsters with magic resistance from gear or their kind, and it heals Death. Reflection bounces it. Anything else that it hits dies, with no saving roll.
  facts:
    - It works on the Wizard of Yendor, Famine and Pestilence, unless they have picked up protection. The ray can miss.
    - slashem: Some other monsters have a death resistance of their own.
  asks:
    - what is immune to a wand of death
    - does a wand of death work on undead
    - can i kill demons with finger of death
    - does a death ray work on liches
    - can i zap death at death
    - can monsters resist a death ray
    - does wand of death kill rodney
  source:
    3.4.3 slashem: zap.c zhitm; mondata.c resists_magm; zap.c buzz
    3.6.7 5.0.0: zap.c zhitm; mondata.c resists_magm; zap.c buzz; zap.c dobuzz

- title: What sleep works on
  games: core
  aliases: [sleeping monsters]
  lead: Sleep fails on monsters with sleep resistance, which include undead, elves and golems. Any other may still resist a wand with about its magic resistance as a percentage, and reflection bounces the ray.
  facts:
    - A wand's sleep lasts 6d25 turns, but at most 127.
  asks:
    - does a wand of sleep work on undead
    - which monsters are immune to sleep
    - can i sleep a zombie
    - why did my sleep ray not work
    - does sleep work on elves
    - can monsters resist sleep
  source: mhitm.c sleep_monst; zap.c zhitm; zap.c resist

- title: Monster magic resistance
  games: core
  aliases: [monster MR, saving throw]
  lead: A monster's MR is about its percent chance to resist a wand, spell, scroll or potion, which halves the damage or cancels an effect such as sleep, slowing, taming or polymorph. It does not stop death rays or stoning.
  facts:
    - The exact chance is MR in (100 + attack level - its level). The attack level is 12 for a wand, 10 for a tool, 9 for a scroll, 6 for a potion, and your own level for a spell.
  asks:
    - what does a monsters mr number mean
    - how does monster magic resistance work
    - why do monsters resist my spells
    - is monster mr the same as mine
    - what does mr 50 mean
    - how is the resist chance calculated
  source: zap.c resist; zap.c zhitm

- title: Keeping trolls dead
  games: core
  aliases: [troll revival]
  lead: Eat the corpse, tin it, sacrifice it, or let a pet eat it. Stoning the troll leaves no corpse. Otherwise it revives about 3 times in 4, within 50 turns.
  facts:
    - It can revive while you are eating it, or from inside your pack.
    - 3.6.7: It does not revive while you wield Trollsbane.
      5.0.0: A troll that was killed with Trollsbane, or was cancelled, does not revive.
  asks:
    - how do i stop a troll from reviving
    - troll keeps coming back to life
    - how to kill a troll permanently
    - what do i do with a troll corpse
    - how long until a troll revives
    - troll rises from the dead again
  source: mkobj.c start_corpse_timeout; zap.c revive; mkobj.c mkcorpstat

- title: Puddings dividing
  games: core
  aliases: [pudding splitting, pudding farming]
  lead:
    3.4.3 slashem: Black and brown puddings divide when you hit them in melee with an iron weapon. Use silver, wood, bare hands, missiles or spells instead. A cancelled pudding, or one at 1 HP, does not divide.
    3.6.7 5.0.0: Black and brown puddings divide when you hit them in melee with an iron or other plain metal weapon. Use silver, wood, bare hands, missiles or spells instead. A cancelled pudding, or one at 1 HP, does not divide.
  facts:
    - A black pudding also corrodes the weapon that hits it.
    - 3.6.7 5.0.0: Puddings leave globs rather than corpses, so they cannot be farmed for sacrifices.
  asks:
    - why do puddings split
    - how do i kill a black pudding without dividing it
    - which weapons split puddings
    - brown pudding keeps multiplying
    - does silver divide puddings
    - how to stop puddings from splitting
  source:
    3.4.3 3.6.7 slashem: uhitm.c hmon_hitmon
    5.0.0: uhitm.c hmon_hitmon; uhitm.c hmon_hitmon_splitmon

- title: Stopping nymph theft
  games: core
  aliases: [nymph defense]
  lead: "Nothing that you wear stops a nymph's theft: not magic resistance, magic cancellation or free action. Kill her at range, use Elbereth, or cancel her. A sleeping nymph rarely wakes unless you disturb her."
  facts:
    - She can take worn and cursed items, and a bag with all that is in it.
  asks:
    - how do i stop nymphs from stealing
    - does mc protect against nymphs
    - can nymphs steal cursed or worn items
    - best way to deal with a nymph
    - does being female stop nymphs
    - does mr prevent theft
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; steal.c steal; monmove.c disturb
    5.0.0: mhitu.c hitmu; uhitm.c mhitm_ad_sedu; steal.c steal; monmove.c disturb

- title: Odds with a foocubus
  games: core
  aliases: [succubus, incubus, seduction]
  lead:
    3.4.3 slashem: "The chance of a good result with a succubus or incubus is your Charisma plus Intelligence plus 1, in 35: certain at a total of 34. It must be of the opposite sex, and you must end up wearing no suit or cloak."
    3.6.7 5.0.0: The chance of a good result with a succubus or incubus is your Charisma plus Intelligence plus 1, in 35, and at most 33 in 35. It must be of the opposite sex, and you must end up wearing no suit or cloak.
  facts:
    - "Good: a level, Constitution, Wisdom, more energy or full HP. Bad: a lost level, Constitution, Wisdom, energy or HP."
    - It may take gold as well. A cancelled one cannot seduce you.
  asks:
    - is it safe to consort with a succubus
    - foocubus odds
    - what stats do i need for an incubus
    - chance of a good outcome with a foocubus
    - does charisma help with a succubus
    - should i let the incubus undress me
  source: mhitu.c doseduce; mhitu.c could_seduce

- title: Stopping shapeshifters
  games: core
  aliases: [chameleons, protection from shape changers]
  lead: A ring of protection from shape changers forces chameleons and doppelgangers into their true form, keeps werecreatures human and unmasks mimics. It does not stop you from being polymorphed.
  facts:
    - It also prevents catching lycanthropy from a bite.
    - 3.6.7 5.0.0: It keeps vampires from shifting too. Cancelling a shapeshifter locks it in its true form.
  asks:
    - how do i deal with a chameleon
    - what does protection from shape changers do
    - how to stop a doppelganger changing
    - why is there an arch-lich on dlvl 8
    - does protection from shape changers reveal mimics
    - how to force a shapeshifter to its true form
  source: mon.c rescham; were.c were_change; mon.c restore_cham; zap.c cancel_monst

- title: Teleporting monsters away
  games: core
  lead: A wand of teleportation sends a monster elsewhere on the level with no resistance roll, even on a no-teleport level. A priest in a temple resists, and a Rider lands next to you 12 times in 13.
  facts:
    - 5.0.0: Any monster with teleport control also lands next to you 12 times in 13.
    - Covetous monsters, such as the Wizard of Yendor, warp straight back.
  asks:
    - can i zap monsters away on a no teleport level
    - can monsters resist a wand of teleportation
    - does teleport work on the riders
    - can i teleport monsters on astral
    - why did the priest resist my teleport
    - does monster mr stop teleport away
  source: teleport.c u_teleport_mon; zap.c bhitm

- title: Teleporting with the Amulet
  games: core
  lead: While you carry the Amulet of Yendor, level teleporting never works, and an ordinary teleport fails 1 time in 3.
  facts:
    - Zapping monsters away still works.
  asks:
    - can i levelport with the amulet
    - can i teleport while carrying the amulet of yendor
    - why do i feel disoriented when teleporting
    - does cursed teleport work on the ascension run
    - does the amulet block teleportation
    - can i level teleport up with the amulet
  source:
    3.4.3 slashem: teleport.c tele; teleport.c level_tele
    3.6.7 5.0.0: teleport.c tele; teleport.c scrolltele; teleport.c level_tele

- title: Level teleporting
  games: core
  aliases: [levelport]
  lead: Read a cursed scroll of teleportation, or any while confused, or step on a level teleporter. With teleport control you choose the level. It fails in Sokoban, on the Planes and while you carry the Amulet.
  facts:
    - "Never ask for level 0 or a negative level: that kills you or ends the game."
    - While you are confused, teleport control fails about 4 times in 5, or less often with good Luck.
  asks:
    - how do i levelport
    - how to teleport to another level
    - what does a confused scroll of teleportation do
    - how do i do a controlled level teleport
    - can i level teleport out of sokoban
    - fastest way to skip levels
  source:
    3.4.3 3.6.7 slashem: teleport.c level_tele; read.c seffects; teleport.c level_tele_trap
    5.0.0: teleport.c level_tele; read.c seffects; read.c seffect_teleportation; teleport.c level_tele_trap

- title: Teleporting at will
  games: core
  aliases: [ctrl-T]
  lead: With teleportitis, you can teleport at will with Ctrl-T from level 12, or level 8 as a Wizard. It costs energy and nutrition, and is random unless you have teleport control.
  facts:
    - Knowing the teleport away spell also lets you use it.
  asks:
    - how do i teleport at will
    - what level do i need for ctrl t
    - why am i not able to teleport at will
    - can i trigger teleportitis on purpose
    - how to use a ring of teleportation on demand
    - does ^t need teleport control
  source: teleport.c dotele

- title: Digging down to escape
  games: core
  aliases: [escape by digging]
  lead: Zap a wand of digging at > to fall to the level below at once. It fails on stairs, altars and thrones, and while you levitate, fly or are held. On levels with a hard floor it makes only a pit.
  facts:
    - The floor of the Castle, of the Planes, of the bottom level of a branch and of some others, such as Vlad's Tower and the Quest home, cannot be dug through.
    - Digging next to water or lava can flood the hole.
    - 5.0.0: Digging on a magical trap, such as a teleporter or polymorph trap, blows it up for 20 + 3d6 damage.
  asks:
    - can i escape by zapping digging down
    - how do i dig a hole to the next level
    - why did digging down only make a pit
    - can i dig down on the stairs
    - can i dig down while levitating
    - wand of digging as an escape item
  source: dig.c zap_dig; dig.c dig_check; dig.c dighole; dig.c digactualhole

- title: Digging through walls
  games: core
  aliases: [undiggable walls]
  lead: A wand of digging tunnels through 8 to 25 squares' worth of rock, but only one wall a zap on a maze level. Some special levels, such as Sokoban and the Wizard's Tower, have walls that nothing can dig.
  facts:
    - 3.4.3 3.6.7 5.0.0: Walls and doors use up the range faster than rock. It does not break boulders or hurt monsters, unless one has swallowed you.
      slashem: Walls and doors use up the range faster than rock. It destroys boulders, at -1 Luck in Sokoban, and halves the HP of monsters made of rock.
  asks:
    - how far does a wand of digging dig
    - why is this wall too hard to dig
    - why does digging only do one square in gehennom
    - can i dig through sokoban walls
    - wall glows then fades
    - can i dig through maze walls
  source: dig.c zap_dig; dig.c dig_check

- title: Mirrors on monsters
  games: core
  aliases: [applying a mirror]
  lead: Applying a mirror at Medusa turns her to stone, and at a floating eye freezes it. A nymph takes the mirror and vanishes, and many other monsters are scared. Carrying a mirror does not give reflection.
  facts:
    - The monster must be awake and able to see. Against Medusa, be blind yourself, or her gaze gets you first.
  asks:
    - does a mirror work on medusa
    - does a mirror give reflection
    - can i use a mirror on a floating eye
    - what happens if i show a nymph a mirror
    - can a mirror scare monsters
    - can a looking glass reflect rays
  source: apply.c use_mirror

- title: Reflecting monsters
  games: core
  aliases: [monsters with reflection]
  lead: Silver dragons, the Chromatic Dragon and any monster that wears a shield or amulet of reflection or silver dragon armor bounce rays back at you. Force bolt, striking and other beams still hit them.
  facts:
    - slashem: Nightmare and diamond, sapphire and crystal golems reflect too.
  asks:
    - which monsters have reflection
    - can monsters reflect my wand
    - why did my ray bounce off a monster
    - can i zap a silver dragon
    - do monsters use amulets of reflection
    - what works on a reflecting monster
  source:
    3.4.3 slashem: muse.c mon_reflects; zap.c buzz
    3.6.7 5.0.0: muse.c mon_reflects; zap.c buzz; zap.c dobuzz

- title: Tipping into a bag of holding
  games: 5.0.0
  lead: "Tipping is no safer than putting things in: a charged wand of cancellation, a charged bag of tricks or a bag of holding explodes the bag of holding that you #tip it into. Check the container first."
  asks:
    - is it safe to tip a sack into my bag of holding
    - can tipping blow up a boh
    - "does #tip avoid the magic bag explosion"
    - tip a chest into a bag of holding
    - can i tip cancellation into a bag
    - moving everything to my boh with tip
  source: pickup.c tipcontainer; pickup.c mbag_explodes

- title: Turning undead
  games: core
  aliases: ["#turn"]
  lead: "Priests and Knights can #turn to make hostile undead in sight flee, and demons too from level 16. At high enough level it destroys undead, or pacifies them if you are chaotic. Each may resist."
  facts:
    - The level needed is 6 for zombies, 8 for mummies, 10 for wraiths, 12 for vampires, 14 for ghosts and 16 for liches.
    - 3.4.3: You are helpless for 5 turns afterward.
      3.6.7 5.0.0: You are helpless for 5 turns afterward, 1 fewer for every 6 levels past the first.
      slashem: You are helpless for 2 turns afterward. Any role with the turn undead technique can use it.
    - It breaks atheist conduct, but does not touch your prayer timeout.
  asks:
    - "what does #turn do"
    - how does turn undead work for priests
    - can a knight turn undead
    - does turning undead work on demons
    - what level do i need to destroy zombies with turn
    - is the turn command useful
  source:
    3.4.3 3.6.7: pray.c doturn
    slashem: pray.c doturn; pray.c turn_undead
    5.0.0: pray.c doturn; pray.c maybe_turn_mon_iter

- title: Turning undead in Gehennom
  games: core
  lead: "The #turn command does not work in Gehennom, the Valley included: it only aggravates monsters, waking those on the level. The wand and spell of undead turning still work there."
  asks:
    - "does #turn do any good in hell"
    - can i turn undead in gehennom
    - "does #turn work in hell"
    - "can i use #turn in the valley of the dead"
    - why did turn undead fail
    - does my god help me turn undead in gehennom
    - turn command in the sanctum
  source:
    3.4.3 3.6.7 5.0.0: pray.c doturn; wizard.c aggravate; zap.c bhitm
    slashem: pray.c doturn; pray.c turn_undead; wizard.c aggravate; zap.c bhitm

- title: Undead turning on monsters and corpses
  games: core
  lead: "A wand of undead turning does only 1d8 damage to undead and makes them flee. It also brings corpses back to life, including those that the target carries: zapping yourself revives those in your pack."
  facts:
    - It does nothing to demons or to the living.
  asks:
    - what does undead turning do to zombies
    - does a wand of undead turning kill undead
    - does undead turning revive corpses
    - does undead turning work on demons
    - is it safe to zap undead turning at myself
    - how much damage does turn undead spell do
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; zap.c unturn_dead

- title: Bribing demon princes
  games: core
  aliases: [demon bribes, safe passage]
  lead:
    3.4.3 3.6.7 slashem: A peaceful demon lord who asks for gold demands a share of what you carry openly, and leaves for good if paid. He turns hostile at once if you wield Excalibur or show no gold.
    5.0.0: A peaceful demon lord who asks for gold demands a share of what you carry openly, and leaves for good if paid. He turns hostile at once if you wield Excalibur or Demonbane, or show no gold.
  facts:
    - In Gehennom he asks 21% to 100% of it, or half that if he shares your alignment. Gold in a bag is not counted.
  asks:
    - why is asmodeus hostile at once
    - demon prince attacked right away while i held excalibur
    - how do i bribe asmodeus
    - how much gold does baalzebub want
    - demon demands money for safe passage
    - does excalibur anger demon lords
    - should i bag my gold before meeting a demon prince
    - why did the demon lord attack instead of asking for a bribe
  source: minion.c demon_talk

- title: Fighting covetous monsters
  games: core
  aliases: [warping monsters]
  lead:
    3.4.3 3.6.7 slashem: A covetous monster, such as an arch-lich, demon prince or quest nemesis, warps next to you, and to the up stairs to heal when hurt, even on no-teleport levels. Stand on the up stairs and fight it there.
    5.0.0: A covetous monster, such as an arch-lich, demon prince or quest nemesis, warps next to you, and to a staircase to heal when hurt. Find which stairs it uses and fight it there.
  facts:
    - It heals only while it is more than 8 squares from you.
    - 3.6.7: In a branch that leads upward, such as Vlad's Tower, it heals on the way down instead.
  asks:
    - monster keeps teleporting away to heal
    - how do i kill a covetous monster
    - my nemesis keeps warping to the stairs
    - arch-lich keeps teleporting next to me
    - why stand on the upstairs against demon lords
    - how to stop a boss from escaping and healing
  source: wizard.c tactics

- title: Hurting shades
  games: core
  aliases: [shade]
  lead: Ordinary weapons pass harmlessly through a shade. Use a silver weapon, which does full damage plus 1d20, a blessed one, which does just its 1d4 bonus, or attack spells and wands.
  asks:
    - how do i kill a shade
    - my attacks pass harmlessly through
    - what hurts shades
    - do i need silver for shades
    - cant damage the shade in orcus town
    - does a blessed weapon work on shades
  source: weapon.c dmgval; uhitm.c hmon_hitmon

- title: Monsters that need enchanted weapons
  games: slashem
  aliases: [enchantment resistance]
  lead: Some monsters are unharmed unless your weapon is at least +1, +2, +3 or +4, depending on the monster. Magicbane and lightsabers count as +4, and a Monk has at least a quarter of their level.
  facts:
    - Any other artifact counts as 2 more than its enchantment, and a poisoned weapon always harms.
    - Silver still does 8 damage to one that hates it.
  asks:
    - my attack doesnt seem to harm it
    - why cant i damage this monster in slashem
    - what is enchantment resistance
    - do i need a +3 weapon
    - how do monks hit monsters that need enchanted weapons
    - weapon does nothing to a vampire
  source: uhitm.c hmon_hitmon

- title: Vampires rising again
  games: 3.6.7 5.0.0
  aliases: [shapeshifted vampires]
  lead: "A vampire in the form of a bat, fog cloud or wolf is not dead when you kill that form: it rises as a vampire at full HP. Kill it again in its own form. Stoning the false form does not finish it either."
  asks:
    - i killed a bat and it turned into a vampire
    - why did the fog cloud become a vampire
    - do i have to kill vampires twice
    - wolf rose as a vampire lord
    - how do i kill a shapeshifted vampire
    - seemingly dead vampire bat rises
  source:
    3.6.7: mon.c mondead; mon.c vamp_stone
    5.0.0: mon.c mondead; mon.c vamprises; mon.c vamp_stone

- title: Rider corpses
  games: core
  aliases: [Riders reviving]
  lead: A Rider's corpse always revives, usually within about 15 turns. Eating it kills you, and trying to tin it revives it at once. Use the time to move on.
  facts:
    - 3.4.3 3.6.7 slashem: It takes at least 12 turns.
      5.0.0: Death can be back in 6 turns, and the others in 12.
  asks:
    - can i kill the riders permanently
    - how long until death revives
    - can i eat a riders corpse
    - can i tin pestilence
    - famine keeps coming back
    - how do i keep the riders dead
  source:
    3.4.3 3.6.7 slashem: mkobj.c start_corpse_timeout; eat.c cprefx; apply.c use_tinning_kit
    5.0.0: mkobj.c start_corpse_timeout; mkobj.c rider_revival_time; eat.c cprefx; apply.c use_tinning_kit

- title: Freezing water and lava
  games: core
  aliases: [ice bridges]
  lead: A cold ray, from a wand of cold, frost horn or cone of cold, freezes pools and moats into ice and turns lava into solid floor, so that you can walk across. Fire melts the ice.
  facts:
    - 3.6.7 5.0.0: Ice that you make also melts by itself in time.
  asks:
    - can i freeze a moat
    - does a wand of cold work on lava
    - how do i make an ice bridge
    - can i cross water with a frost horn
    - does the ice melt
    - what does cold do to water
  source: zap.c zap_over_floor

- title: Stone to flesh on objects
  games: core
  lead: Stone to flesh turns a boulder into a huge piece of meat, rocks and gems into meatballs, and stone rings and wands into meat, and brings statues to life. Cast at yourself, it does so to your pack, luckstone included.
  facts:
    - Cast at yourself it also cures stoning. It turns a stone golem into a flesh golem.
  asks:
    - what does stone to flesh do to items
    - will stone to flesh destroy my luckstone
    - can i turn boulders into food
    - how do i make meatballs
    - does stone to flesh revive statues
    - is it safe to cast stone to flesh on myself
  source:
    3.4.3 slashem: zap.c bhito; zap.c zapyourself; zap.c bhitm
    3.6.7 5.0.0: zap.c bhito; zap.c stone_to_flesh_obj; zap.c zapyourself; zap.c bhitm

- title: Being blasted by an artifact
  games: core
  aliases: [artifact blast]
  lead:
    3.4.3 3.6.7 5.0.0: An intelligent artifact of the wrong role or alignment blasts you for 4d10 when touched, and evades you if both are wrong. Other cross-aligned ones blast 1 time in 4, for 4d4. Magic resistance halves the dice.
    slashem: An intelligent artifact of the wrong role or alignment blasts you for 8d10 when touched, and evades you if both are wrong. Other cross-aligned ones blast 1 time in 4, for 8d6. Magic resistance cuts the dice to 6.
  facts:
    - A negative alignment record counts as the wrong alignment. Gloves do not help.
  asks:
    - why did the artifact blast me
    - can i use a cross aligned artifact
    - how much damage is an artifact blast
    - artifact evades my grasp
    - does mr reduce artifact blasts
    - can i pick up another roles quest artifact
  source: artifact.c touch_artifact

- title: Blinding monsters
  games: core
  aliases: [camera flash]
  lead: A blinded monster must guess where you are, has -2 to hit and loses its gaze, so a blind floating eye is safe to hit. It also ignores Elbereth. A camera flash from an adjacent square blinds it for good.
  facts:
    - Monsters with no eyes, and sleeping ones, cannot be blinded by a flash. A flash hurts gremlins.
    - An Archon's radiance works even when it is blind.
  asks:
    - what does blinding a monster do
    - can i blind a floating eye
    - does a camera blind permanently
    - is it useful to blind monsters
    - does blinding medusa stop her gaze
    - what does a cream pie do to a monster
  source: uhitm.c flash_hits_mon; monmove.c set_apparxy; mhitu.c mattacku; uhitm.c passive; mhitu.c gazemu; monmove.c onscary

- title: Helmets and horns
  games: core
  lead: While you are polymorphed into a horned form, such as a minotaur, you can put on only a soft helmet of cloth or leather. A metal one will not fit.
  asks:
    - can i wear a helmet with horns
    - helmet wont fit over my horns
    - what can a horned form wear on its head
    - hat for a minotaur form
  source: do_wear.c canwearobj

- title: Conflict and shopkeepers
  games: core
  lead: Under conflict a shopkeeper next to you attacks on each turn that it fails to resist, and hits hard. It is not angered, so it stops when the conflict does. Take the ring off before you enter a shop.
  facts:
    - If you hit back, it does turn hostile.
  asks:
    - what does conflict do to shopkeepers
    - does a ring of conflict anger shopkeepers
    - is it safe to wear conflict in a shop
    - shopkeeper attacked me when i put on a ring
    - will the shopkeeper stay hostile after i remove conflict
  source: shk.c shk_move; mon.c setmangry

- title: Monsters using items
  games: core
  lead: A monster with hands and a mind, unless it is an animal, picks up and uses attack wands, potions, scrolls and armor, even a wand of death. Many others collect gold, gems or weapons, so loose items may be taken.
  asks:
    - can monsters use wands
    - can monsters pick up my stuff
    - which monsters can use items
    - do monsters drink potions and read scrolls
    - will monsters take items that i leave on the floor
  source: muse.c find_offensive; muse.c searches_for_item; mon.c mpickstuff; worn.c m_dowear

- title: Getting past a peaceful monster
  games: core
  lead:
    3.4.3 3.6.7 slashem: You cannot swap places with a peaceful monster, so wait, back off or go around until it moves. Moving into it asks whether to attack, which would anger it.
    5.0.0: Walk into a peaceful monster to swap places, which fails 1 time in 7, and always in a shop. Shopkeepers, priests, vault guards, the Oracle and your quest leader never swap.
  asks:
    - how do i get past a peaceful monster
    - a peaceful gnome is blocking the corridor
    - can i swap places with peacefuls
    - a peaceful dwarf is in my way and wont move
  source:
    3.4.3 3.6.7 slashem: uhitm.c attack; uhitm.c attack_checks; display.h is_safepet
    5.0.0: uhitm.c do_attack; hack.c domove_swap_with_pet; monst.h mundisplaceable
