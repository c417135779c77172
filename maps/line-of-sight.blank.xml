<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="14" height="11" tilewidth="72" tileheight="56" infinite="0" nextlayerid="8" nextobjectid="10">
 <properties>
  <property name="game" value="line-of-sight"/>
 </properties>
 <tileset firstgid="1" source="line-of-sight.tsx"/>
 <layer id="1" name="Floor" width="14" height="11">
  <data encoding="csv">
1,1,2,2,2,2,2,2,2,2,2,2,1,1,
1,1,2,2,2,2,2,2,2,2,2,2,1,1,
1,1,2,2,2,2,2,2,2,2,2,2,1,1,
1,1,2,2,2,2,2,2,2,2,2,2,1,1,
1,1,2,2,2,2,2,2,2,2,2,2,1,1,
1,1,2,2,2,2,2,2,2,2,2,2,1,1,
1,1,2,2,2,2,2,2,2,2,2,2,1,1,
1,1,2,2,2,2,2,2,2,2,2,2,1,1,
1,1,2,2,2,2,2,2,2,2,2,2,1,1,
1,1,2,2,2,2,2,2,2,2,2,2,1,1,
1,1,2,2,2,2,2,2,2,2,2,2,1,1
</data>
 </layer>
 <objectgroup id="2" name="Scenery" draworder="index"/>
 <layer id="3" name="Spaces" width="14" height="11">
  <data encoding="csv">
0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,4,4,4,5,5,5,0,0,0,0,
0,0,0,0,4,0,0,0,0,5,0,0,0,0,
0,0,0,0,4,0,0,0,0,5,0,0,0,0,
0,0,0,0,4,0,0,0,0,5,0,0,0,0,
0,0,0,0,4,4,4,5,5,5,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0
</data>
 </layer>
 <objectgroup id="4" name="Middle and pads">
  <object id="1" gid="6" x="432" y="280" width="144" height="56"/>
  <object id="2" gid="7" x="432" y="336" width="144" height="56"/>
  <object id="3" gid="6" x="432" y="392" width="144" height="56"/>
  <object id="4" gid="8" x="288" y="560" width="144" height="112"/>
  <object id="5" gid="9" x="576" y="168" width="144" height="112"/>
 </objectgroup>
 <objectgroup color="#ffb020" id="5" name="Lanes">
  <object id="6" type="lane" x="292" y="172" width="424" height="48"/>
  <object id="7" type="lane" x="292" y="396" width="424" height="48"/>
 </objectgroup>
 <objectgroup color="#e5484d" id="6" name="Loops">
  <object id="8" type="loop" x="324" y="420">
   <properties>
    <property name="side" propertytype="loop side" value="white"/>
   </properties>
   <polygon points="0,0 0,-224 144,-224 144,0"/>
  </object>
  <object id="9" type="loop" x="684" y="196">
   <properties>
    <property name="side" propertytype="loop side" value="grey"/>
   </properties>
   <polygon points="0,0 0,224 -144,224 -144,0"/>
  </object>
 </objectgroup>
 <objectgroup color="#40d0ff" id="7" name="Bridges"/>
</map>
