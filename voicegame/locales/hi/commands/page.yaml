# The page's own commands.

- intent: eyes_free
  say: बिना देखे मोड
  also: जेस्चर मोड / bina dekhe mode
  like: |
    (बिना देखे|जेस्चर|स्वाइप) मोड (चालू|शुरू) करो / (बिना देखे|स्वाइप से) खेलना है
- intent: leave_eyes_free
  say: बिना देखे मोड बंद करो
  also: जेस्चर मोड बंद / bina dekhe mode band karo / बटन वापस लाओ
  like: |
    (बिना देखे|जेस्चर|स्वाइप) मोड (बंद|खत्म) करो / (जेस्चर|स्वाइप) (हटाओ|नहीं चाहिए)
