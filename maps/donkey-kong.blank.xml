<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="17" height="11" tilewidth="60" tileheight="60" infinite="0" backgroundcolor="#142c52" nextlayerid="7" nextobjectid="8">
 <properties>
  <property name="game" value="donkey-kong"/>
 </properties>
 <tileset firstgid="1" source="donkey-kong.tsx"/>
 <imagelayer id="1" name="Sky" locked="1">
  <image source="donkey-kong/sky.svg" width="1020" height="660"/>
 </imagelayer>
 <objectgroup id="2" name="Scenery">
  <object id="1" gid="11" x="720" y="625" width="60" height="145"/>
 </objectgroup>
 <layer id="3" name="Girders" width="17" height="11">
  <data encoding="csv">
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,3,3,3,1,1,1,1,1,1,1,1,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,1,1,1,1,1,1,1,1,0,0,0,0,0
</data>
 </layer>
 <objectgroup color="#ffd45e" id="4" name="Route">
  <object id="2" type="route" x="270" y="612">
   <polyline points="0,0 420,0 420,-120 0,-120"/>
  </object>
 </objectgroup>
 <objectgroup color="#7fe3e0" id="5" name="Ladders">
  <object id="3" type="ladder" x="570" y="612">
   <polyline points="0,0 0,-120"/>
  </object>
 </objectgroup>
 <objectgroup color="#ff6f9c" id="6" name="Cast">
  <object id="4" type="start" x="160" y="600">
   <point/>
  </object>
  <object id="5" type="ape" gid="24" x="-10" y="480" width="216" height="224"/>
  <object id="6" type="princess" gid="25" x="181" y="480" width="62" height="86"/>
  <object id="7" type="dice" x="650" y="112">
   <point/>
  </object>
 </objectgroup>
</map>
