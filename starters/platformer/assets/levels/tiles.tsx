<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="art/tiles.png" width="256" height="96"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="ground"/>
 <tile id="2" type="ground"/>
 <tile id="3" type="ground"/>
 <tile id="4" type="ground"/>
 <tile id="5" type="ground"/>
 <tile id="6" type="ground"/>
 <tile id="7" type="ground"/>
 <tile id="8" type="ground"/>
 <tile id="9" type="ground"/>
 <tile id="10" type="ground"/>
 <tile id="11" type="ground"/>
 <tile id="12" type="ground"/>
 <tile id="13" type="ground"/>
 <tile id="14" type="ground"/>
 <tile id="15" type="ground"/>
 <tile id="16" type="ground"/>
 <tile id="17" type="ground"/>
 <tile id="18" type="plank"/>
 <tile id="19" type="spikes"/>
 <tile id="23" type="slope">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="slope">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="ground"/>
 <tile id="26" type="ground"/>
 <tile id="27" type="ladder"/>
 <tile id="32" type="ground"/>
 <tile id="33" type="ground"/>
 <tile id="34" type="ground"/>
 <tile id="35" type="ground"/>
 <tile id="36" type="ground"/>
 <tile id="37" type="ground"/>
 <tile id="38" type="ground"/>
 <tile id="39" type="ground"/>
 <tile id="40" type="ground"/>
 <tile id="41" type="ground"/>
 <tile id="42" type="ground"/>
 <tile id="43" type="ground"/>
 <tile id="44" type="ground"/>
 <tile id="45" type="ground"/>
 <tile id="46" type="ground"/>
 <tile id="47" type="ground"/>
 <tile id="48" type="ground"/>
 <tile id="49" type="ground"/>
 <tile id="50" type="plank"/>
 <tile id="51" type="spikes"/>
 <tile id="55" type="slope">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="56" type="slope">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="ground"/>
 <tile id="58" type="ground"/>
 <tile id="59" type="ladder"/>
 <tile id="64" type="ground"/>
 <tile id="65" type="ground"/>
 <tile id="66" type="ground"/>
 <tile id="67" type="ground"/>
 <tile id="68" type="ground"/>
 <tile id="69" type="ground"/>
 <tile id="70" type="ground"/>
 <tile id="71" type="ground"/>
 <tile id="72" type="ground"/>
 <tile id="73" type="ground"/>
 <tile id="74" type="ground"/>
 <tile id="75" type="ground"/>
 <tile id="76" type="ground"/>
 <tile id="77" type="ground"/>
 <tile id="78" type="ground"/>
 <tile id="79" type="ground"/>
 <tile id="80" type="ground"/>
 <tile id="81" type="ground"/>
 <tile id="82" type="plank"/>
 <tile id="83" type="spikes"/>
 <tile id="87" type="slope">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="88" type="slope">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="89" type="ground"/>
 <tile id="90" type="ground"/>
 <tile id="91" type="ladder"/>
 <wangsets>
  <wangset name="meadow" type="edge" tile="14">
   <wangcolor name="ground" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="11" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="13" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="14" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="17" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="caves" type="edge" tile="46">
   <wangcolor name="ground" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="39" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="41" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="42" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="43" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="44" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="45" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="46" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="48" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="49" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="peaks" type="edge" tile="78">
   <wangcolor name="ground" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="71" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="73" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="75" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="77" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="78" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="79" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="80" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="81" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
