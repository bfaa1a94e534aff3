- text:
    - "You receive a faint telepathic message from {monster}:"
    - Your help is urgently needed at {any}!
    - Look for a ...ic transporter.
    - You couldn't quite make out that last message.
  games: core
  means:
    vanilla: This level has the magic portal to your Quest, hidden in one of its rooms. Your leader accepts you at experience level 14 with an alignment record of 20.
    slashem: This level has the magic portal to your Quest, hidden in one of its rooms. Your leader accepts you at experience level 10 with an alignment record of 20.
  source: quest.txt|quest.lua; do.c goto_level; quest.h MIN_QUEST_LEVEL

- text:
    - You again sense {monster} pleading for help.
    - You again sense {monster} demanding your attendance.
  games: 3.4.3 3.6.7 slashem
  means:
    3.4.3 3.6.7: This level has the magic portal to your Quest, hidden in one of its rooms. Your leader accepts you at experience level 14 with an alignment record of 20.
    slashem: This level has the magic portal to your Quest, hidden in one of its rooms. Your leader accepts you at experience level 10 with an alignment record of 20.
  source: quest.txt; do.c goto_level; quest.h MIN_QUEST_LEVEL

- text:
    - '"You have betrayed all those who hold allegiance to {god}, as you once did.'
    - Go now!  You are banished from this place.
  games: core
  means:
    3.4.3 3.6.7 slashem: You converted to another alignment before your leader accepted you, so you are expelled from the Quest for good and its portal is gone. The Bell of Opening, which you need to win, is left with the nemesis.
    5.0.0: You converted to another alignment, so your leader expels you and will never assign the Quest. The portal stays, and killing the leader opens the way down to the Bell of Opening.
  source: quest.txt|quest.lua; quest.c chat_with_leader; quest.c expulsion

- text:
    - '"It is too late, {any}.  You are not even worthy to die amongst us.'
    - Leave {any} and never return."
    - '"You fool, {any}!  Why did I waste all of those years teaching you'
  games: 3.4.3 3.6.7 slashem
  means: Your leader found your alignment wanting for the eighth time, so you are expelled from the Quest for good and its portal is gone. The Bell of Opening, which you need to win, is left with the nemesis.
  source: quest.txt; quest.c chat_with_leader; quest.h MAX_QUEST_TRIES

- text:
    - '"The silver bell which was hoarded by {monster} will be essential in locating the Amulet of Yendor."'
    - '"The silver bell which was hoarded by {monster} will be'
    - essential in locating the Amulet of Yendor."
  games: core
  means: The Bell of Opening is not in your open inventory, and you need it to win. Your nemesis carried it, so go back to where the nemesis died, unless it is in your bag.
  source: quest.txt|quest.lua; quest.c finish_quest
