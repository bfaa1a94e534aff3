- title: Buying in a shop
  aliases:
    - paying
    - how to pay
  games: core
  lead: "Pick up what you want, then press p to pay before you leave. To change your mind, drop the item inside the shop: that costs nothing. Gold in a bag does not count until you take it out."
  asks:
    - how do i buy something
    - how do i pay the shopkeeper
    - shopkeeper wont let me leave
    - i picked up something i cant afford
    - how do shops work
    - what does unpaid mean
    - how do i put an item back
    - how do i get out of a shop
    - how do i leave a store
  command: /price quote item:"speed boots" charisma:9
  source: shk.c dopay; shk.c sellobj; shk.c shk_move

- title: Selling in a shop
  aliases:
    - selling
    - sell price
  games: core
  lead: Drop an item inside a shop that deals in it, and the shopkeeper offers half its base price. A general store buys nearly anything. An unidentified item may fetch a quarter less.
  facts:
    - The offer is a third instead if you wear a dunce cap or a visible shirt, or are a Tourist below level 15.
    - Charisma does not change it. A shopkeeper who is out of gold offers credit, at 90%.
  asks:
    - how do i sell stuff
    - how much do shopkeepers pay
    - why is the shopkeeper uninterested in my item
    - does charisma affect selling price
    - which shop buys everything
    - why is the offer so low
    - the shopkeeper wont buy my stuff
    - why cant i sell this
    - can i sell my starting gear
  source: shk.c sellobj; shk.c set_cost; shknam.c saleable

- title: What changes shop prices
  aliases:
    - Charisma and prices
    - shop markup
  games: core
  lead: "Charisma sets what you pay: double at 5 or less, +50% at 6 or 7, +33% at 8 to 10, normal at 11 to 15, -25% at 16 or 17, -33% at 18, and half at 19 or more. One unidentified item in four costs a third more."
  facts:
    - A dunce cap, a visible shirt, or being a Tourist below level 15 adds a third.
    - Food costs 2 to 4 times as much while you are Hungry, Weak or Fainting.
    - slashem: Barbarians pay triple, and Rogues and Samurai double.
  asks:
    - how does charisma affect prices
    - why is everything so expensive in this shop
    - how do i get cheaper prices
    - do tourists pay more
    - what is the sucker markup
    - why did food prices go up
  command: /price table class:scroll charisma:9
  source: shk.c get_cost; shk.c getprice

- title: Shop credit
  aliases:
    - store credit
  games: core
  lead: Gold that you drop in a shop becomes credit there, and is spent before your own gold when you pay. Credit is good only in that shop, and cannot be turned back into gold.
  facts:
    - Picking the gold up again uses up the credit.
  asks:
    - what is shop credit
    - how does store credit work
    - i dropped gold in a shop
    - can i get my credit back as gold
    - does credit carry over to other shops
    - shopkeeper offers credit instead of money
  source: shk.c sellobj; shk.c check_credit; shk.c costly_gold

- title: Credit cloning
  aliases:
    - credit clone
  games: core
  lead:
    3.4.3 slashem: Drop gold in a shop to get credit, and let your pet carry the gold outside. You keep both the credit and the gold, and can do it again. The shopkeeper does not mind.
    3.6.7 5.0.0: Drop gold in a shop for credit, and let your pet carry it outside, so that you keep both. The shopkeeper does not mind. But a dog, cat or horse takes just one coin at a time, so you need a pet with hands or a dragon.
  asks:
    - what is credit cloning
    - how do i credit clone
    - can my pet bring my gold back out of the shop
    - how to get free stuff with gold and a pet
    - does credit cloning anger the shopkeeper
    - infinite shop credit trick
  source: shk.c sellobj; dogmove.c dog_invent; mon.c can_carry

- title: Usage fees
  aliases:
    - using unpaid items
  games: core
  lead: "Using an unpaid item costs a fee, and does not buy it: a quarter of the price for a wand or magic instrument (all of it for the last charge), half for a marker, 80% for a spellbook. What you use up, you pay for in full."
  facts:
    - Wearing or wielding an unpaid item is free, but if it is cursed you cannot put it back.
  asks:
    - what is a usage fee
    - can i test a wand in a shop
    - do i get charged for reading a spellbook in a store
    - can i try on armor in a shop for free
    - what if i drink an unpaid potion
    - why do i owe money when i didnt buy anything
  source: shk.c cost_per_charge; shk.c check_unpaid_usage

- title: Robbing a shop
  aliases:
    - shoplifting
    - theft
  games: core
  lead: If you leave a shop with unpaid goods, by teleporting or digging, the shopkeeper turns hostile and hunts you, the Keystone Kops appear, and any town Watch attacks. Having a pet carry things out is safe.
  facts:
    - A lawful who is not a Rogue loses 1 alignment.
    - If your credit covers the bill, it is not theft.
  asks:
    - what happens if i steal from a shop
    - can i teleport out of a shop with unpaid items
    - how do i rob a shop
    - is shoplifting worth it
    - i teleported out of the store by accident
    - does stealing affect alignment
    - what happens if i leave a shop without paying
  source: shk.c rob_shop; shk.c call_kops

- title: Digging out of a shop
  aliases:
    - shop floor hole
  games: core
  lead: If you dig down in a shop while you owe anything, a shopkeeper within 5 squares leaps over and grabs your pack as you fall. You keep only what you wear or wield.
  facts:
    - The shopkeeper cannot do so while asleep or paralyzed.
  asks:
    - can i dig down to steal from a shop
    - shopkeeper grabbed my backpack
    - is it safe to zap digging down in a store
    - how far must the shopkeeper be to dig out
    - lost all my items falling through a shop floor
    - can i escape a shop through a hole
    - the shopkeeper took all my stuff
  source: shk.c shopdig

- title: The Keystone Kops
  aliases:
    - Kops
  games: core
  lead: "The Kops come when you rob a shop: about as many as the level's depth plus 1 to 5, with officers, around the shop and often the down stairs too. They throw blinding pies, and vanish once the shopkeeper is paid off."
  asks:
    - why are the kops after me
    - how do i get rid of the keystone kops
    - how many kops appear
    - what summons the kops
    - do the kops go away
    - swarm of blue K after leaving a shop
    - what are kops
    - who are the keystone kops
  source: shk.c call_kops; shk.c makekops; shk.c make_happy_shk

- title: Calming a shopkeeper
  aliases:
    - angry shopkeeper
    - pacifying a shopkeeper
  games: core
  lead: Pay (p) an angry shopkeeper. If you stole, pay for the goods. If you only attacked, it takes 1,000 gold, which works 2 times in 3. An uncursed or blessed scroll of taming, or charm monster, also calms one.
  facts:
    - Calming the last angry shopkeeper also dismisses the Kops and calms the Watch.
    - Shopkeepers ignore Elbereth.
    - slashem: In the Black Market, taming only angers.
  asks:
    - how do i calm an angry shopkeeper
    - i accidentally hit the shopkeeper
    - how much to pay off a shopkeeper
    - can i make the shopkeeper peaceful again
    - shk is mad at me what do i do
    - how to pacify a shk
    - i made the shopkeeper angry, how do i calm him
    - how to calm down a shopkeeper that i angered
    - i pissed off a shopkeeper
    - why is the shopkeeper attacking me
    - why is the shopkeeper angry
  source: shk.c dopay; shk.c make_happy_shk; read.c maybe_tame; monmove.c onscary

- title: Damaging a shop
  aliases:
    - broken shop door
    - shop damage
  games: core
  lead: "Breaking a shop's door costs 400 gold, and digging its walls or floor is billed too. Pay when asked: if you refuse, cannot afford it, or are too far away, the shopkeeper attacks."
  facts:
    - Even with the gold in hand, 1 time in 50 the shopkeeper attacks without asking.
  asks:
    - i kicked down a shop door
    - how much does a broken shop door cost
    - what happens if i dig through a shop wall
    - shopkeeper says i did 400 zorkmids of damage
    - should i pay for the damage
    - how dare you break my door
  source: shk.c pay_for_damage; dokick.c dokick|kick_door

- title: A shopkeeper blocking the door
  aliases:
    - barred from a shop
    - pick-axe in a shop
  games: core
  lead: A shopkeeper will not let you in while you carry a pick-axe or mattock, are invisible, or are riding. Bag the tool or drop it outside, wear a mummy wrapping to be seen, or dismount.
  asks:
    - why wont the shopkeeper let me in
    - how do i shop while invisible
    - leave your pick-axe outside
    - can i bring a pickaxe into a shop
    - invisible customers are not welcome
    - can i ride my horse into a store
    - can i hide my mattock in a bag
  source: shk.c u_entered_shop; shk.c shk_move

- title: Closed shops
  aliases:
    - Closed for inventory
    - locked shop
  games: core
  lead: '"Closed for inventory" in the dust marks a shop whose door is locked. Open it with a key, lock pick, credit card, wand of opening or knock, and shop as usual. Kicking it in costs 400 gold or angers the shopkeeper.'
  facts:
    - In Minetown, do not let the Watch see you pick the lock.
  asks:
    - what does closed for inventory mean
    - how do i get into a closed shop
    - can i kick open a locked shop
    - will the shop open later
    - is it ok to unlock a shop door
    - writing in front of a locked door
  source: shknam.c stock_room; shk.c pay_for_damage; monmove.c watch_on_duty

- title: Kinds of shop
  aliases:
    - shop types
  games: core
  lead:
    3.6.7 5.0.0: Of random shops, 42% are general stores, 14% sell armor, 10% scrolls, 10% potions, 5% weapons, 5% food, 3% each rings, wands, tools and books, and 2% health food.
    3.4.3: Of random shops, 44% are general stores, 14% sell armor, 10% scrolls, 10% potions, 5% weapons, 5% food, and 3% each rings, wands, tools and books.
    slashem: Of random shops, 24% are general stores, 20% sell armor, 20% weapons, and 4% each scrolls, potions, food, rings, wands, tools, pets, frozen food and books.
  facts:
    - '"Quality apparel and accessories" sells wands, a "second-hand bookstore" scrolls, and a "liquor emporium" potions. Lighting stores are found only in towns.'
  asks:
    - what types of shops are there
    - how rare is a wand shop
    - what does quality apparel and accessories sell
    - what is a liquor emporium
    - odds of a general store
    - what does a second-hand bookstore sell
  source: shknam.c shtypes; mkroom.c mkshop

- title: Finding a shop
  aliases:
    - where shops appear
  games: core
  lead: Random shops appear from level 2 to just above Medusa. A level with a suitable room always has one on levels 2 and 3, and deeper the chance is 3 divided by the depth. Minetown usually has several.
  facts:
    - A cash register's chime, or someone cursing shoplifters, means that the level has one.
  asks:
    - where can i find a shop
    - what levels have shops
    - chance of a shop on a level
    - are there shops in gehennom
    - can level 1 have a shop
    - i havent found any stores
  source: mklev.c makelevel; mkroom.c mkshop; sounds.c dosounds

- title: Mimics in shops
  aliases:
    - shop mimics
  games: core
  lead: "Each square of a shop's stock has a chance of being a mimic equal to the depth in percent: 5% on level 5. A ] is always one. Searching (s) unmasks those next to you, and they are slow enough to walk away from."
  asks:
    - are there mimics in shops
    - how do i spot a mimic in a store
    - how common are shop mimics
    - how do i avoid mimics while shopping
    - an item in the shop attacked me
    - does searching reveal mimics
  source: shknam.c mkshobj_at; detect.c dosearch0

- title: Killing a shopkeeper
  aliases:
    - shopkeeper murder
  games: core
  lead: "Killing a shopkeeper makes the stock free, but unless you are chaotic it is murder, even if the shopkeeper is angry: you lose 2 Luck and intrinsic telepathy. They are fast and carry attack wands."
  facts:
    - There is no penalty if your pet makes the kill.
    - vanilla: A shopkeeper starts with 1,030 to 4,000 gold.
  asks:
    - can i kill a shopkeeper
    - what is the penalty for killing a shopkeeper
    - is killing an angry shk murder
    - do i get the shop if the shopkeeper dies
    - can chaotics kill shopkeepers
    - should i attack the shopkeeper
  source: mon.c xkilled; shk.c shkgone; shknam.c shkinit; makemon.c m_initinv

- title: Angering the Watch
  aliases:
    - Minetown Watch
    - town guards
    - watchmen
  games: core
  lead: The Watch attacks if you rob a shop, attack a peaceful watchman, shopkeeper or priest, or dry up a town fountain, or if it sees you break a door. Picking a lock or digging by hand gets one warning; a digging zap gets none.
  facts:
    - A town fountain gives one warning before it dries up, but getting Excalibur from it angers the Watch at once.
    - 3.6.7 5.0.0: Attacking any peaceful monster in a watchman's sight also angers the Watch.
  asks:
    - what makes the minetown guards angry
    - can i use the fountains in minetown
    - can i pick locks in minetown
    - why is the watch attacking me
    - can i kick doors in minetown
    - is dipping for excalibur in minetown safe
    - can i dip in the minetown fountains
    - why are the guards attacking me in minetown
  source: monmove.c watch_on_duty; dig.c watch_dig; fountain.c dryup; fountain.c dipfountain; dokick.c dokick; mon.c angry_guards; shk.c call_kops

- title: Calming the Watch
  aliases:
    - angry watchmen
  games: core
  lead: The Watch calms down when you pacify the last angry shopkeeper on the level; time alone does not calm it. Unless you are chaotic, killing a watchman is murder, even an angry one, so keep away instead.
  facts:
    - Magic taming can make a single watchman peaceful.
  asks:
    - how do i calm the minetown watch
    - will the guards forget about me
    - can i kill an angry watchman
    - how to pacify the town guards
    - the watch is hostile what now
    - is killing a watch captain murder
  source: shk.c make_happy_shk; mon.c pacify_guards; mon.c xkilled; dog.c tamedog

- title: Shopkeepers' services
  aliases:
    - shop services
  games: slashem
  lead: "Pay (p) a shopkeeper when you owe nothing to see the services on offer. Each has a random few of these: identify, uncurse, appraise, weapon work, poisoning, armor work and charging."
  asks:
    - how do i use shopkeeper services
    - can shopkeepers identify items
    - can i pay to uncurse something
    - what services do shops offer in slashem
    - can a shopkeeper charge my wand
    - can shops enchant my weapon
    - do shopkeepers identify items
  source: shk.c shk_other_services; shk.c dopay

- title: A bill that you cannot pay
  aliases: [shop debt]
  games: core
  lead: Drop unpaid goods in the shop, which is free. For what you used up or broke, sell things until you can pay. The shopkeeper stays peaceful but blocks the door; teleporting or digging out is robbery.
  facts:
    - Gold in a bag does not count until you take it out.
  asks:
    - i cant pay my bill
    - i owe the shopkeeper money and have no gold
    - i ate a food ration in a shop and have no money
    - i broke something in a shop and cant afford it
    - stuck in a shop in debt
    - can i eat food in a shop without paying
    - what happens if i dont have enough gold to pay
  source: shk.c dopay; shk.c shk_move; shk.c sellobj; shk.c rob_shop

- title: A pet killing a shopkeeper
  games: core
  lead: "If your pet kills a shopkeeper, it is not murder and costs no Luck or alignment, and the stock becomes free. But a pet spares monsters well above its level, and a shopkeeper's base level is {monster:shopkeeper.level}."
  facts:
    - 3.4.3 3.6.7 slashem: A pet leaves alone anything 2 or more levels above it.
      5.0.0: At full health a pet takes on monsters up to 2 levels above it, and fewer as it is hurt.
  asks:
    - can my pet kill a shopkeeper
    - my pet killed the shopkeeper, is that murder
    - my dog is fighting the shopkeeper
    - is the stuff free if my pet kills the shopkeeper
    - how strong must my pet be to kill a shopkeeper
  source: dogmove.c dog_move; mon.c monkilled; mon.c xkilled; shk.c shkgone

- title: Shops do not restock
  games: core
  lead: A shop is stocked once, when its level is made. After that it gains only what is sold or left there.
  asks:
    - do shops restock
    - will the shop get new items later
    - does shop inventory refresh
    - do stores ever get more stock
  source: shknam.c stock_room

- title: Seeing a price
  games: core
  lead:
    3.4.3 slashem: "Stand on an item in a shop and #chat to hear its price, or pick it up: you owe nothing if you drop it again. For one of your own, drop it to get an offer, and decline."
    3.6.7 5.0.0: "Stand on an item in a shop to see its price, or pick it up: you owe nothing if you drop it again. For one of your own, drop it to get an offer, and decline."
  asks:
    - how do i find out the price of an item
    - how do i see how much something costs in a shop
    - how do i ask the shopkeeper for a price
    - how do i check prices in a store
    - how much should i pay for a scroll or potion
  source: sounds.c dochat; shk.c price_quote; shk.c sellobj; invent.c look_here

- title: Using up unpaid goods
  games: core
  lead: What you eat, drink, read or break in a shop stays on your bill. Press p to pay for it before you leave. The shopkeeper is not angry unless you leave without paying.
  asks:
    - i accidentally ate something in a shop
    - i drank an unpaid potion
    - what if i read a scroll in a shop before paying
    - i broke something in a store
    - can i eat food in a shop before i buy it
  source: eat.c touchfood; shk.c obfree; shk.c dopay; shk.c u_left_shop

- title: A shopkeeper in pursuit
  games: core
  lead: A shopkeeper whom you robbed or angered chases you, and follows you up or down stairs if he is next to you as you go. A peaceful one stays in his shop.
  asks:
    - do shopkeepers follow you downstairs
    - will an angry shopkeeper chase me to another level
    - can i escape a shopkeeper by the stairs
    - will the shopkeeper leave his shop to chase me
    - do angry shopkeepers change levels
  source: shk.c hot_pursuit; shk.c is_fshk; mondata.c levl_follower; dog.c keepdogs

- title: Items marked no charge
  games: core
  lead: "\"No charge\" marks an item in a shop that the shopkeeper does not own, such as one that you dropped and did not sell. You can take it for free."
  asks:
    - what does no charge mean
    - why does an item in the shop say no charge
    - is a no charge item free
    - can i take back what i dropped in a shop
  source: shk.c sellobj; shk.c price_quote
