- text:
    - '"Invisible customers are not welcome!"'
    - '{monster} senses your presence.'
  games: core
  means: The shopkeeper blocks the door while you are invisible. Wear a mummy wrapping, or take off what makes you invisible.
  source: shk.c u_entered_shop

- text: '"Non-human customers are not welcome!"'
  games: slashem
  means: The black market does not admit you while you are polymorphed into a non-human form.
  source: shk.c u_entered_shop

- text:
    - '"Will you please leave your pick-axe outside?"'
    - '"Will you please leave your mattock outside?"'
    - '"Will you please leave your digging tools outside?"'
    - '"Leave the pick-axe outside."'
    - '"Leave the mattock outside."'
  games: core
  means: The shopkeeper blocks the door while you carry a digging tool. Drop it outside, or put it in a bag before you step into the doorway.
  source: shk.c u_entered_shop

- text: '"Will you please leave {monster} outside?"'
  games: core
  means: The shopkeeper blocks the door while you ride or carry a digging tool. Dismount, or drop or bag the tool.
  source: shk.c u_entered_shop

- text: '"You sneaky {any}!  Get out of here with that pick!"'
  games: 3.6.7 5.0.0
  means: You took a pick-axe out of a container in a shop. It is only a warning, but do not dig here.
  source: shk.c pick_pick

- text: This shop appears to be deserted.
  games: 3.4.3 slashem
  means: The shopkeeper is dead or away. You are not billed for what you take while they are gone.
  source: shk.c u_entered_shop

- text:
    - This shop is untended.
    - This shop is deserted.
    - This shop seems to be untended.
    - This shop seems to be deserted.
  games: 3.6.7 5.0.0
  means: The shopkeeper is dead or away. You are not billed for what you take while they are gone. "Untended" means that a monster is inside, and "seems to be" that you cannot see it, as with a mimic.
  source: shk.c u_entered_shop; shk.c deserted_shop

- text:
    - '{monster} mutters imprecations against shoplifters.'
    - '{monster} complains about a recent robbery.'
  games: core
  means: This shop was robbed and not repaid. What you drop here is taken as restocking, unpaid. Paying the shopkeeper makes up the loss.
  source: shk.c u_entered_shop; shk.c shk_chat

- text: '"So, {any}, you dare return to {item}?!"'
  games: core
  means: This shopkeeper is still angry and will attack. Pay what you owe, or leave.
  source: shk.c u_entered_shop

- text:
    - '"Back again, {any}?  I''ve got my eye on you."'
    - '{monster} warns you that {any} is watching you carefully.'
  games: 5.0.0
  means: You angered this shopkeeper before, and prices here stay a third higher.
  source: shk.c u_entered_shop; shk.c shk_chat

- text:
    - '"{any}!  Please pay before leaving."'
    - '"{any}!  Don''t you leave without paying!"'
  games: core
  means: 'You are at the door with unpaid goods or a debt. One more step out is theft: pay with p, or go back and drop the goods.'
  source: shk.c u_left_shop

- text:
    - You escaped the shop without paying!
    - You stole {number} zorkmid worth of merchandise.
    - You stole {number} zorkmids worth of merchandise.
  games: core
  means: That was theft, even if a teleport or a fall caused it. The shopkeeper and the Kops come after you, and a lawful loses 1 alignment. Paying the shopkeeper in full calms them.
  source: shk.c rob_shop; invent.c currency

- text: Your credit of {number} {any} is used to cover your shopping bill.
  games: core
  means: You left with unpaid goods, but your credit paid for them. It is not theft.
  source: shk.c rob_shop

- text:
    - The Keystone Kops appear!
    - The Keystone Kops are after you!
  games: core
  means: You robbed a shop. The Kops are weak but many, and throw blinding cream pies; the shopkeeper is the real danger. Paying what you owe sends them away.
  source: shk.c call_kops

- text: An alarm sounds!
  games: core
  means: 'In a shop: you stole, and the Kops and any town watch are after you. On arriving by portal: this is Fort Ludios, and everything has woken.'
  source: shk.c call_kops; do.c goto_level

- text:
    - '"{any}!  Didn''t you forget to pay?"'
    - '{monster} doesn''t like customers who don''t pay.'
  games: core
  means: 'The shopkeeper is following you over a debt. Pay now: each reminder has a 1 in 9 chance of turning them hostile.'
  source: shk.c shk_move

- text:
    - '{monster} blocks your way!'
    - '{monster} senses your motion and blocks your way!'
  games: core
  means: 'The shopkeeper will not let you by: you owe money, or are coming in invisible, riding or with a digging tool.'
  source: shk.c block_door; shk.c block_entry

- text: '{monster} is after blood, not money!'
  games: 3.4.3 3.6.7 slashem
  means: You robbed this shopkeeper. Paying at least half of the loss calms them, if you are hiding no gold.
  source: shk.c dopay

- text: '{monster} is after blood, not gold!'
  games: 5.0.0
  means: You robbed this shopkeeper. Paying at least half of the loss calms them, if you are hiding no gold.
  source: shk.c dopay

- text: '{monster} is after your hide, not your money!'
  games: 3.4.3 3.6.7 slashem
  means: The shopkeeper is angry over an attack or damage, not a debt. Paying 1,000 gold calms them 2 times in 3.
  source: shk.c dopay; role.c genders

- text: '{monster} is after your hide, not your gold!'
  games: 5.0.0
  means: The shopkeeper is angry over an attack or damage, not a debt. Paying 1,000 gold calms them 2 times in 3.
  source: shk.c dopay; role.c genders

- text:
    - You try to appease {monster} by giving him 1000 gold pieces.
    - You try to appease {monster} by giving her 1000 gold pieces.
  games: core
  means: The shopkeeper is angry over an attack or damage, not a debt. Paying 1,000 gold calms them 2 times in 3.
  source: shk.c dopay; role.c genders

- text: But {monster} is as angry as ever.
  games: core
  means: Your 1,000 gold failed to calm the shopkeeper, as it does 1 time in 3. You can pay again.
  source: shk.c dopay

- text:
    - '{monster} calms down.'
    - Satisfied, {monster} suddenly disappears!
  games: core
  means: The shopkeeper is peaceful again.
  source: shk.c make_happy_shk

- text:
    - '"Usage fee, {number} {any}."'
    - '"Hey!  Usage fee, {number} {any}."'
    - '"Ahem.  Usage fee, {number} {any}."'
    - '"Hey!  Ahem.  Usage fee, {number} {any}."'
  games: core
  means: You used an unpaid item, and owe that fee even if you put it back. Pay before you leave.
  source: shk.c check_unpaid_usage

- text: '"This is no free library, {any}!  You owe {number} {item}."'
  games: 3.6.7 5.0.0
  means: You read an unpaid spellbook, and owe most of its price even if you put it back.
  source: shk.c check_unpaid_usage

- text: '"This is no free library, cad!  You owe {number} {item}."'
  games: 3.4.3 slashem
  means: You read an unpaid spellbook, and owe most of its price even if you put it back.
  source: shk.c check_unpaid_usage

- text: '"That will cost you {number} {any} (Yendorian Fuel Tax)."'
  games: core
  means: You lit an unpaid potion of oil, and owe that fee besides.
  source: shk.c check_unpaid_usage

- text:
    - '"You burn it, you bought it!"'
    - '"You burn it, you bought them!"'
    - '"You burn them, you bought it!"'
    - '"You burn them, you bought them!"'
  games: core
  means: Lighting an unpaid candle makes you owe its full price.
  source: apply.c use_lamp

- text:
    - You owe {monster} {number} {any} for it!
    - You owe {monster} {number} {any} for them!
  games: core
  means: You broke, used up or lost shop goods. Pay before you leave, or it is theft.
  source: shk.c stolen_value

- text:
    - '{monster} booms: "{any}, you are a thief!"'
    - You hear a scream, "Thief!"
  games: core
  means: Shop goods left the shop because of you, as by kicking, throwing or falling through a hole. The shopkeeper is hostile until paid.
  source: shk.c stolen_value

- text: '{monster} seems uninterested.'
  games: core
  means: This shop does not buy that item. It is still yours, and you can pick it up again.
  source: shk.c sellobj

- text: '{monster} cannot pay you at present.'
  games: core
  means: The shopkeeper has no gold, and offers credit of 90% of the price instead. Credit is good only in this shop.
  source: shk.c sellobj

- text:
    - '{monster} offers only {number} gold pieces for {item}.  Sell it?'
    - '{monster} offers only {number} gold pieces for {item}.  Sell them?'
  games: core
  means: '"Only" means that the shopkeeper is short of gold: this is all they have, not the item''s price, so do not price-identify from it.'
  source: shk.c sellobj

- text: '"Thank you, scum!"'
  games: 3.6.7 5.0.0
  means: An angry shopkeeper takes what you drop and pays nothing.
  source: shk.c sellobj

- text: Thank you, scum!
  games: 3.4.3 slashem
  means: An angry shopkeeper takes what you drop and pays nothing.
  source: shk.c sellobj

- text: '"Thank you for your contribution to restock this recently plundered shop."'
  games: core
  means: This shop was robbed, so what you drop goes against the loss, and you are paid nothing.
  source: shk.c sellobj

- text:
    - You have established {number} {any} credit.
    - '{number} {any} added to your credit; total is now {item}.'
  games: 3.6.7 5.0.0
  means: Gold dropped in a shop becomes credit there, spent before your own gold. Picking the gold up again takes the credit back.
  source:
    3.6.7: shk.c sellobj
    5.0.0: shk.c donate_gold

- text:
    - '{number} {any} is added to your credit.'
    - '{number} {any} are added to your credit.'
  games: 3.4.3 slashem
  means: Gold dropped in a shop becomes credit there, spent before your own gold. Picking the gold up again takes the credit back.
  source: shk.c sellobj

- text: '"Cad!  You did {number} {any} worth of damage!"  Pay?'
  games: core
  means: 'You damaged the shop''s door, wall or floor. Answer yes: refusing turns the shopkeeper hostile.'
  source:
    3.4.3 slashem: shk.c pay_for_damage
    3.6.7 5.0.0: shk.c pay_for_damage; shk.c cad

- text: Mollified, {monster} accepts your restitution.
  games: core
  means: You paid for the damage, and the shopkeeper is peaceful.
  source: shk.c pay_for_damage

- text:
    - '"How dare you {any} my shop?"'
    - '"How dare you {any} my door?"'
    - '"Who dared {any} my shop?"'
    - '"Who dared {any} my door?"'
    - '"Oh, yes!  You''ll pay!"'
  games: core
  means: You damaged a shop and did not or could not pay on the spot. The shopkeeper is hostile and very dangerous; paying 1,000 gold calms them 2 times in 3.
  source:
    3.4.3 3.6.7 slashem: shk.c pay_for_damage
    5.0.0: shk.c getcad; shk.c pay_for_damage

- text:
    - '"Sir, do not damage the floor here!"'
    - '"Madam, do not damage the floor here!"'
    - '"Be careful, sir, or you might fall through the floor."'
    - '"Be careful, madam, or you might fall through the floor."'
  games: core
  means: You are digging in a shop. If you fall through while you owe anything, a nearby shopkeeper grabs your pack.
  source: shk.c shopdig

- text:
    - '{monster} grabs your backpack!'
    - '{monster} leaps, and grabs your backpack!'
  games: core
  means: You fell through a shop's floor while owing money. The shopkeeper took nearly everything that you were not wearing or wielding.
  source: shk.c shopdig

- text:
    - '{monster} nimbly catches {item}.'
    - '{monster} nimbly reaches over and catches {item}.'
  games: core
  means: The shopkeeper caught the pick-axe that you threw into the shop, and keeps it.
  source: shk.c shkcatch

- text: '{monster} complains that business is bad.'
  games: core
  means: The shopkeeper has under 50 gold, so can pay little for your goods.
  source: shk.c shk_chat

- text: '{monster} says that business is good.'
  games: core
  means: The shopkeeper has over 4,000 gold.
  source: shk.c shk_chat

- text: '{monster} talks about the problem of shoplifters.'
  games: core
  means: 'Small talk: you owe nothing, and the shopkeeper has 50 to 4,000 gold.'
  source: shk.c shk_chat

- text: You hear someone muttering an incantation.
  games: 3.6.7 5.0.0
  means: A shopkeeper nearby is repairing damage to the shop.
  source:
    3.6.7: shk.c repair_damage
    5.0.0: shk.c shk_fixes_damage

- text: You feel like a common thief.
  games: core
  means: A Knight loses 1 alignment for digging in a shop.
  source: shk.c shopdig

- text: You feel like an evil rogue.
  games: slashem
  means: You robbed a shop, which costs a lawful 1 alignment.
  source: shk.c rob_shop

- text:
    - Suddenly one of the Vault's {monster} enters!
    - Someone else has entered the Vault.
    - '"Hello stranger, who are you?"'
  games: core
  means: The vault guard wants your name. Give it, drop all your gold and follow him out. Or say Croesus, and he leaves you there with the gold and no way out; if Croesus is dead, he attacks. Lying costs a lawful 1 alignment.
  source:
    3.4.3 3.6.7 slashem: vault.c invault
    5.0.0: vault.c invault; monsters.h

- text: '"Oh, yes, of course.  Sorry to have disturbed you."'
  games: core
  means: The guard takes you for Croesus and leaves. You keep the gold, but must dig or teleport out, or wait for the next guard.
  source: vault.c invault

- text: '"Back from the dead, are you?  I''ll remedy that!"'
  games: core
  means: You claimed to be Croesus, who is dead. The guard attacks.
  source: vault.c invault

- text:
    - '"Most likely all your gold was stolen from this vault."'
    - '"Please drop that gold and follow me."'
  games: core
  means: Drop all your gold, even your own and any in bags, then follow the guard out. If you stall for long, he attacks.
  source: vault.c invault

- text: '"I repeat, drop that gold and follow me!"'
  games: 3.4.3 5.0.0 slashem
  means: Drop all your gold, even your own and any in bags, then follow the guard out. If you stall for long, he attacks.
  source: vault.c gd_move

- text: '"I repeat, drop that money and follow me!"'
  games: 3.6.7
  means: Drop all your gold, even your own and any in bags, then follow the guard out. If you stall for long, he attacks.
  source: vault.c gd_move

- text: '"You have hidden gold."'
  games: core
  means: The guard knows of the gold in your containers. Take it out and drop it, or drop the container.
  source: vault.c invault

- text:
    - '"Please follow me."'
    - '"I repeat, follow me!"'
    - '"Move along!"'
  games: core
  means: Follow the vault guard closely down his temporary corridor. If you stall in the vault, he turns hostile.
  source: vault.c invault; vault.c gd_move

- text: '"Drop all your gold, scoundrel!"'
  games: core
  means: 'The vault guard''s last warning: drop all your gold now, or he attacks.'
  source: vault.c gd_move

- text:
    - '"You''ve been warned, knave!"'
    - '"So be it, rogue!"'
  games: core
  means: The vault guard is now hostile. He is a strong fighter, and killing him counts as murder unless you are chaotic.
  source: vault.c gd_move

- text:
    - '"How dare you consume that gold, scoundrel!"'
    - '"How dare you destroy that gold, scoundrel!"'
  games: 3.6.7 5.0.0
  means: The vault guard is now hostile. He is a strong fighter, and killing him counts as murder unless you are chaotic.
  source: vault.c gd_move

- text: '"Well, begone."'
  games: core
  means: You left the vault without gold, and the guard lets you go.
  source: vault.c gd_move

- text: '"I''ll be back when you''re ready to speak to me!"'
  games: core
  means: You could not answer the vault guard, being helpless or mute. Another comes later.
  source: vault.c invault

- text:
    - You hear a distant chant.
    - '{monster} whispers an incantation.'
  games: core
  means: The vault guard is restoring the vault's walls or gold.
  source: vault.c wallify_vault

- text: You hear the shrill sound of a guard's whistle.
  games: core
  means: 'Guards out of your sight turned hostile: the town watch, over a crime, or a vault guard, as you left with gold.'
  source:
    3.4.3 3.6.7 slashem: mon.c angry_guards; vault.c gd_move
    5.0.0: mon.c angry_guards; vault.c gd_letknow

- text: You hear the shrill sound of guards' whistles.
  games: 5.0.0
  means: 'Guards out of your sight turned hostile: the town watch, over a crime, or a vault guard, as you left with gold.'
  source: mon.c angry_guards; vault.c gd_move

- text:
    - The guard gets angry!
    - The guards get angry!
  games: core
  means: The town watch is hostile. Killing them is still murder unless you are chaotic, so leave the level. Paying off an angry shopkeeper calms them too.
  source: mon.c angry_guards

- text:
    - You see an angry guard approaching!
    - You see angry guards approaching!
  games: 3.4.3 3.6.7 slashem
  means: The town watch is hostile. Killing them is still murder unless you are chaotic, so leave the level. Paying off an angry shopkeeper calms them too.
  source: mon.c angry_guards

- text:
    - An angry guard is approaching!
    - Angry guards are approaching!
  games: 5.0.0
  means: The town watch is hostile. Killing them is still murder unless you are chaotic, so leave the level. Paying off an angry shopkeeper calms them too.
  source: mon.c angry_guards

- text: '"Hey, stop picking that lock!"'
  games: core
  means: 'The watch''s one warning: being seen at that lock again turns them hostile.'
  source: monmove.c watch_on_duty

- text:
    - '"Hey, stop damaging that door!"'
    - '"Hey, stop damaging that wall!"'
    - '"Hey, stop damaging that tree!"'
    - '"Hey, stop damaging that fountain!"'
  games: core
  means: 'The watch''s one warning: doing it again turns them hostile.'
  source: dig.c watch_dig

- text: '"Halt, thief!  You''re under arrest!"'
  games: core
  means: The watch saw you break a door, or pick a lock after a warning, and is now hostile. Killing them is murder unless you are chaotic.
  source:
    3.4.3 3.6.7 slashem: monmove.c watch_on_duty; dokick.c dokick
    5.0.0: monmove.c watch_on_duty; dokick.c watchman_thief_arrest

- text: '"Halt, vandal!  You''re under arrest!"'
  games: core
  means: The watch saw you damage the town, by wand or after a warning, and is now hostile. Killing them is murder unless you are chaotic.
  source: dig.c watch_dig

- text: '"Halt!  You''re under arrest!"'
  games: 3.6.7 5.0.0
  means: The watch saw you attack a peaceful monster, and is now hostile.
  source:
    3.6.7: mon.c setmangry
    5.0.0: mon.c peacefuls_respond

- text: '"Pilgrim, you enter a sacred place!"'
  games: core
  means: A temple with its priest and altar. The feeling that follows tells whether it is your god's. Chat with the priest to donate for protection.
  source: priest.c intemple

- text: '"Pilgrim, you enter a desecrated place!"'
  games: core
  means: This temple's altar was converted or destroyed, so it is no sanctuary. Do not chat with the priest, who would turn hostile.
  source: priest.c intemple

- text: You experience a sense of peace.
  games: 3.6.7 5.0.0
  means: This temple is your god's, and your alignment record is 14 or more. Most monsters will not enter it after you.
  source: priest.c intemple

- text: You experience an unusual sense of peace.
  games: 3.6.7 5.0.0
  means: This temple is your god's, and your alignment record is from -3 to 13. Most monsters will not enter it after you.
  source: priest.c intemple

- text: You experience a strange sense of peace.
  games: 3.4.3 slashem
  means: This temple is your god's, and your alignment record is -3 or more. Most monsters will not enter it after you.
  source: priest.c intemple

- text: You have a forbidding feeling...
  games: core
  means:
    3.4.3 slashem: 'This temple is desecrated: its altar is gone or no longer its priest''s.'
    3.6.7 5.0.0: This temple is another god's, or desecrated. Do not pray at its altar. The priest of another god still sells protection.
  source: priest.c intemple

- text: You have a strange forbidding feeling...
  games: core
  means:
    3.4.3 slashem: This temple is another god's, or it is yours and your alignment record is -4 or worse. Look at the altar to tell which.
    3.6.7 5.0.0: This temple is your god's, but your alignment record is -4 or worse. Do not pray until you have raised it.
  source: priest.c intemple

- text:
    - You have an eerie feeling...
    - You feel like you are being watched.
    - A shiver runs down your spine.
  games: core
  means: This temple has no priest. Each time you enter, there is a 1 in 5 chance that a ghost appears and freezes you for 3 turns. The altar still works.
  source: priest.c intemple

- text: An enormous ghost appears next to you!
  games: 3.4.3 slashem
  means: A ghost appears in a temple with no priest on 1 entry in 5. You are helpless for 3 turns.
  source: priest.c intemple

- text:
    - '{any} ghost appears next to you!'
    - '{any} ghost appears next to you.'
  games: 3.6.7 5.0.0
  means: A ghost appears in a temple with no priest on 1 entry in 5. You are helpless for 3 turns.
  source: priest.c intemple

- text: You sense a presence close by!
  games: core
  means: A ghost appears in a temple with no priest on 1 entry in 5. You are helpless for 3 turns.
  source: priest.c intemple

- text:
    - '"Infidel, you have entered Moloch''s Sanctum!"'
    - '"You desecrate this place by your presence!"'
  games: core
  means: The high priest of Moloch, who carries the Amulet, is hostile now.
  source: priest.c intemple

- text: '{monster} asks you for a contribution for the temple.'
  games: core
  means:
    3.4.3 3.6.7 slashem: For protection, give at least 400 but under 600 times your experience level. From 200 times your level buys clairvoyance, if that is over a third of your gold.
    5.0.0: Give the larger suggested sum for protection, or the smaller for clairvoyance. Giving nothing, or too little of a large purse, raises this priest's prices.
  source: priest.c priest_talk

- text: '"Thou shalt regret thine action!"'
  games: core
  means:
    3.4.3 3.6.7 slashem: 'You gave the priest nothing: 1 alignment lost if the temple is your god''s. The priest stays peaceful.'
    5.0.0: 'You gave the priest nothing: 1 alignment lost if the temple is your god''s, and this priest''s prices rise. The priest stays peaceful.'
  source: priest.c priest_talk

- text: '"Cheapskate."'
  games: core
  means:
    3.4.3 3.6.7 slashem: You gave under 200 times your level, and kept over twice as much. You get nothing.
    5.0.0: You gave less than the smaller suggested sum, and kept over twice as much. You get nothing, and this priest's prices rise.
  source: priest.c priest_talk

- text: '"I thank thee for thy contribution."'
  games: core
  means:
    3.4.3 3.6.7 slashem: Your gift was too small for a reward, and only exercised Wisdom. Protection takes 400 times your experience level.
    5.0.0: Your gift was too small for a reward, and only exercised Wisdom. Protection takes the larger suggested sum.
  source: priest.c priest_talk

- text: '"Thou art indeed a pious individual."'
  games: core
  means:
    3.4.3 3.6.7 slashem: Your gift was in the range for clairvoyance, too small for protection. That takes 400 times your experience level.
    5.0.0: Your gift was in the range for clairvoyance, too small for protection. That takes the larger suggested sum.
  source: priest.c priest_talk

- text: '"I bestow upon thee a blessing."'
  games: core
  means:
    3.4.3 3.6.7 slashem: 'The priest gave you clairvoyance for 500 to 999 turns: now and then you see the map around you. It is not protection.'
    5.0.0: 'The priest gave you clairvoyance for 500 turns or more: now and then you see the map around you. It is not protection.'
  source: priest.c priest_talk

- text: '"Thou hast been rewarded for thy devotion."'
  games: 3.6.7 5.0.0
  means:
    3.6.7: 'You bought divine protection: 2 to 4 points of AC the first time, then 1 a time. Past 9 points it rarely works, and 20 is the limit.'
    5.0.0: 'You bought divine protection: 2 to 4 points of AC the first time, then 1 a time (a large gift can buy several). Past 9 points it rarely works, and 20 is the limit.'
  source: priest.c priest_talk

- text: '"Thy devotion has been rewarded."'
  games: 3.4.3 slashem
  means: 'You bought divine protection: 2 to 4 points of AC the first time, then 1 a time. Past 9 points it rarely works, and 20 is the limit.'
  source: priest.c priest_talk

- text: '"Thy selfless generosity is deeply appreciated."'
  games: core
  means:
    3.4.3 3.6.7 slashem: 'No protection: you gave 600 times your level or more, or have 9 or more points and failed the roll. The gift raises your alignment if it was over a third of your gold and the priest serves your god.'
    5.0.0: 'No protection: you gave too much, or have 9 or more points and failed the roll. Giving too much raises your alignment if it was over a third of your gold and the priest serves your god.'
  source: priest.c priest_talk

- text: '"Begone!  Thou desecratest this holy place with thy presence."'
  games: core
  means: You spoke to a priest whose altar was converted or destroyed. The priest is now hostile.
  source: priest.c priest_talk

- text:
    - '"Thou wouldst have words, eh?  I''ll give thee a word or two!"'
    - '"Talk?  Here is what I have to say!"'
    - '"Pilgrim, I would speak no longer with thee."'
  games: core
  means: The priest is hostile now. Chatting does this to one who is asleep, paralyzed or outside the temple.
  source: priest.c priest_talk

- text:
    - '{monster} gives you two bits for an ale.'
    - '{monster} gives you one bit for an ale.'
    - '{monster} preaches the virtues of poverty.'
  games: core
  means: You spoke to your god's priest with no gold in your open inventory. Take it out of your bag to donate.
  source: priest.c priest_talk

- text:
    - '{god} roars in anger:  "Thou shalt suffer!"'
    - '{god} voice booms:  "How darest thou harm my servant!"'
    - '{god} roars:  "Thou dost profane my shrine!"'
  games: core
  means: You attacked a priest in their temple, and the god fires a lightning bolt at you. It can blind you and destroy rings and wands.
  source: priest.c ghod_hitsu

- text: '"That should do.  Now beat it!"'
  games: core
  means: The gold that you threw bribed the soldier, who is now peaceful.
  source: dokick.c ghitm

- text: '"That''s not enough, coward!"'
  games: core
  means: Your bribe failed, and the gold is gone. The price rises with rank, your level and the gold that you carry, and some soldiers refuse any sum.
  source: dokick.c ghitm

- text: '"I don''t take bribes from scum like you!"'
  games: 5.0.0
  means: The town watch can never be bribed. The gold is gone, and this one is hostile.
  source: dokick.c ghitm

- text: '"Thanks, scum!"'
  games: core
  means: The angry shopkeeper or priest keeps the gold that you threw, and stays hostile.
  source: dokick.c ghitm

- text: '"Thank you for your contribution."'
  games: core
  means: 'Gold thrown to a priest buys nothing. Use #chat to donate for protection.'
  source: dokick.c ghitm

- text: You have {number} {any} in credit.
  games: core
  means: The gold that you threw to the shopkeeper is now credit in this shop.
  source: dokick.c ghitm

- text:
    - '"Drop the rest and follow me."'
    - '"You still have hidden gold.  Drop it now."'
  games: 3.6.7 5.0.0
  means: The vault guard wants all your gold, with what is in your bags.
  source: dokick.c ghitm

- text: '"For you, {any}; only {number} {item}."'
  games: core
  means: The shop's asking price. It is the base price changed by your Charisma, and sometimes a third more for an unidentified item, so it narrows down what the item is.
  source: shk.c addtobill

- text: '"I don''t handle that sort of item, but I could try..."'
  games: slashem
  means: 'This shopkeeper can only guess at that item: basic identification works 1 time in 4, premier 1 in 2, and you pay either way.'
  source: shk.c shk_identify

- text: '"Sorry.  I guess it''s not your lucky day."'
  games: slashem
  means: The shopkeeper failed to identify an item outside their trade, and keeps your gold.
  source: shk.c shk_identify

- text: '{monster} snickers and says "See, nice and uncursed!"'
  games: slashem
  means: 'You were cheated: as you did not know the item''s curse status, the shopkeeper took your gold and did not uncurse it.'
  source: shk.c shk_uncurse

- text: '"All done - safe to handle, now!"'
  games: slashem
  means: The shopkeeper uncursed the item.
  source: shk.c shk_uncurse

- text: You accidentally ask for the item to be cursed
  games: slashem
  means: You bought uncursing while confused, and the item is cursed.
  source: shk.c shk_uncurse

- text: '"I can''t enchant this any higher!"'
  games: slashem
  means: Shopkeepers enchant weapons only up to +5, and armor up to +3.
  source: shk.c shk_weapon_works

- text: '{monster} says it''s charged and pushes you toward the door'
  games: slashem
  means: 'You were cheated: as you are confused or hallucinating, the shopkeeper took your gold and charged nothing.'
  source: shk.c shk_charge
