hearing-pardon = Pardon?
hearing-one-at-a-time = One card at a time. Say yes or no.
hearing-if-for-me = If that was for me, say "help".
hearing-offer-check = Shall I check the microphone?
hearing-can-type = You can also type.
