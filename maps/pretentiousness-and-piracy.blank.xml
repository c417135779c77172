<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="5" height="5" tilewidth="200" tileheight="128" infinite="0" nextlayerid="6" nextobjectid="20">
 <properties>
  <property name="game" value="pretentiousness-and-piracy"/>
 </properties>
 <tileset firstgid="1" source="pretentiousness-and-piracy.tsx"/>
 <layer id="1" name="Parchment" width="5" height="5">
  <data encoding="csv">
1,2,1,2,1,
2,1,2,1,2,
1,2,1,2,1,
2,1,2,1,2,
1,2,1,2,1
</data>
 </layer>
 <objectgroup id="2" name="Scenery"/>
 <objectgroup id="3" name="Spaces">
  <object id="1" gid="4" x="0" y="128" width="200" height="128"/>
  <object id="2" gid="14" x="200" y="128" width="200" height="128"/>
  <object id="3" gid="8" x="400" y="128" width="200" height="128"/>
  <object id="4" gid="14" x="600" y="128" width="200" height="128"/>
  <object id="5" gid="5" x="800" y="128" width="200" height="128"/>
  <object id="6" gid="14" x="800" y="256" width="200" height="128"/>
  <object id="7" gid="14" x="800" y="384" width="200" height="128"/>
  <object id="8" gid="14" x="800" y="512" width="200" height="128"/>
  <object id="9" gid="6" x="800" y="640" width="200" height="128"/>
  <object id="10" gid="14" x="600" y="640" width="200" height="128"/>
  <object id="11" gid="14" x="400" y="640" width="200" height="128"/>
  <object id="12" gid="14" x="200" y="640" width="200" height="128"/>
  <object id="13" gid="7" x="0" y="640" width="200" height="128"/>
  <object id="14" gid="14" x="0" y="512" width="200" height="128"/>
  <object id="15" gid="14" x="0" y="384" width="200" height="128"/>
  <object id="16" gid="14" x="0" y="256" width="200" height="128"/>
 </objectgroup>
 <objectgroup color="#8a2432" id="4" name="Road" opacity="0.4">
  <object id="17" type="loop" x="100" y="64">
   <polygon points="0,0 800,0 800,512 0,512"/>
  </object>
  <object id="18" type="pirate" x="850" y="330">
   <point/>
  </object>
 </objectgroup>
 <objectgroup color="#8a6524" id="5" name="Ledger" opacity="0.25">
  <object id="19" type="ledger" x="200" y="128" width="600" height="384"/>
 </objectgroup>
</map>
