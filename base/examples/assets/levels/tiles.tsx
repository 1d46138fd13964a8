<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="15" columns="15">
 <image source="tiles.png" width="240" height="16"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="ledge"/>
 <tile id="2" type="earth"/>
 <tile id="3" type="earth"/>
 <tile id="4" type="earth"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="5" type="earth"/>
 <tile id="6" type="earth"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object></objectgroup></tile>
 <tile id="7" type="earth"><objectgroup><object id="1" x="0" y="0"><polygon points="0,8 16,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="8" type="earth"/>
 <tile id="9" type="earth"><objectgroup><object id="1" x="0" y="13" width="16" height="3"/></objectgroup></tile>
 <tile id="10" type="stair"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="11" type="ladder"/>
 <tile id="12" type="brick"/>
 <tile id="13" type="mud"/>
 <tile id="14" type="wall"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
</tileset>
