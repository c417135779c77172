<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="10" height="6" tilewidth="104" tileheight="104" infinite="0" nextlayerid="4" nextobjectid="2">
 <properties>
  <property name="game" value="tic-tac-foot"/>
 </properties>
 <tileset firstgid="1" source="tic-tac-foot.tsx"/>
 <objectgroup id="1" name="Blackboard" locked="1">
  <object id="1" gid="4" x="0" y="624" width="1040" height="624"/>
 </objectgroup>
 <objectgroup id="2" name="Scenery"/>
 <layer id="3" name="Grid" width="10" height="6" offsetx="52" offsety="48">
  <data encoding="csv">
0,0,3,1,2,3,1,0,0,0,
0,0,2,3,1,2,3,0,0,0,
0,0,1,2,3,1,2,0,0,0,
0,0,3,1,2,3,1,0,0,0,
0,0,2,3,1,2,3,0,0,0,
0,0,0,0,0,0,0,0,0,0
</data>
 </layer>
</map>
