terminal-type-a-line = लाइन टाइप कीजिए।
terminal-line-cleared = मिटा दिया।
terminal-not-text = एक लाइन के अक्षर पढ़े नहीं गए, इसलिए छोड़ दी। उसे UTF-8 में भेजिए।
terminal-key-not-text = यह बटन पढ़ा नहीं गया। टर्मिनल को UTF-8 पर सेट कीजिए।
terminal-still-hosting = आपके दोस्त अभी खेल रहे हैं, इसलिए उनका गेम पूरा होने तक ऐप खुला रहेगा।
terminal-microphone-off = माइक बंद है। गेम no-mic ऑप्शन के बिना खोलिए।
