- intent: backup
  example: make a backup
  help: of your games and settings; or "restore a backup".
  say: make a backup
  also: backup / back up (games|data|everything) / (take|create|save|download) backup
  like: |
    (export|copy|back up) (my|all my) (games|data|statistics|progress|stuff) [to file] / i (want|need) backup / (move|take|transfer) (games|progress|everything) to (new|another|other) (phone|computer|laptop) / keep copy of (everything|games) / how do i back up
- intent: restore
  say: restore a backup
  also: restore / restore (from backup|games|data) / (load|import|open|use) backup
  like: |
    (bring back|recover|import) (my|old) (games|data|statistics|progress) [from backup|from file] / i have backup [file] / get (games|everything) from (backup|old phone|old computer) / put backup back
