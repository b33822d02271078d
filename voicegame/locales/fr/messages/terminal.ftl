terminal-type-a-line = Tapez une ligne.
terminal-line-cleared = Effacé.
terminal-not-text = J'ai ignoré une ligne dont je ne peux pas lire les caractères. Envoyez-la en UTF-8.
terminal-key-not-text = Je ne peux pas lire cette touche. Réglez le terminal sur UTF-8.
terminal-still-hosting = Vos amis jouent encore : le jeu reste ouvert jusqu'à la fin de leur partie.
terminal-microphone-off = Le micro est coupé. Lancez le jeu sans l'option no-mic.
