<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="19" height="11" tilewidth="64" tileheight="64" infinite="0" nextlayerid="5" nextobjectid="7">
 <properties>
  <property name="game" value="four-tile"/>
 </properties>
 <tileset firstgid="1" source="four-tile.tsx"/>
 <layer id="1" name="Paving" width="19" height="11">
  <data encoding="csv">
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9
</data>
 </layer>
 <objectgroup id="2" name="Scenery"/>
 <layer id="3" name="Tiles" width="19" height="11">
  <data encoding="csv">
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,1,2,3,4,1,2,3,4,1,0,0,0,0,0,
0,0,0,0,0,4,0,0,0,0,0,0,0,2,0,0,0,0,0,
0,0,0,0,0,3,0,0,0,0,0,0,0,3,0,0,0,0,0,
0,0,0,0,0,2,0,0,0,0,0,0,0,4,0,0,0,0,0,
0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,
0,0,0,0,0,4,0,0,0,0,0,0,0,2,0,0,0,0,0,
0,0,0,0,0,3,0,0,0,0,0,0,0,3,0,0,0,0,0,
0,0,0,0,0,2,0,0,0,0,0,0,0,4,0,0,0,0,0,
0,0,0,0,0,1,4,3,2,1,4,3,2,1,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
</data>
 </layer>
 <objectgroup color="#ffffff" id="4" name="Play">
  <object id="1" type="loop" x="352" y="96">
   <polygon points="0,0 512,0 512,512 0,512"/>
  </object>
  <object id="2" type="court" x="384" y="128" width="448" height="448"/>
  <object id="3" type="start" x="352" y="96">
   <point/>
  </object>
  <object id="4" type="start" x="864" y="96">
   <point/>
  </object>
  <object id="5" type="start" x="864" y="608">
   <point/>
  </object>
  <object id="6" type="start" x="352" y="608">
   <point/>
  </object>
 </objectgroup>
</map>
