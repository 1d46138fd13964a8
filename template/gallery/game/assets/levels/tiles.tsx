<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="8" columns="4">
 <image source="tiles.png" width="72" height="36"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="plank"/>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="300"/>
   <frame tileid="4" duration="900"/>
  </animation>
 </tile>
</tileset>
