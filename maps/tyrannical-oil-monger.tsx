<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tyrannical-oil-monger" tilewidth="640" tileheight="640" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="grey"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger/grey-1.svg"/>
 </tile>
 <tile id="1" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="grey"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger/grey-2.svg"/>
 </tile>
 <tile id="2" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="grey"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger/grey-3.svg"/>
 </tile>
 <tile id="3" type="port">
  <properties>
   <property name="colour" propertytype="field colour" value="grey"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger/port-grey.svg"/>
 </tile>
 <tile id="4" type="port">
  <properties>
   <property name="colour" propertytype="field colour" value="grey"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger/corner-port-grey.svg"/>
 </tile>
 <tile id="5" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="white"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger/white-1.svg"/>
 </tile>
 <tile id="6" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="white"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger/white-2.svg"/>
 </tile>
 <tile id="7" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="white"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger/white-3.svg"/>
 </tile>
 <tile id="8" type="port">
  <properties>
   <property name="colour" propertytype="field colour" value="white"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger/port-white.svg"/>
 </tile>
 <tile id="9" type="port">
  <properties>
   <property name="colour" propertytype="field colour" value="white"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger/corner-port-white.svg"/>
 </tile>
 <tile id="10" type="yard">
  <image width="64" height="64" source="tyrannical-oil-monger/yard.svg"/>
 </tile>
 <tile id="11" type="yard">
  <image width="64" height="64" source="tyrannical-oil-monger/yard-edge.svg"/>
 </tile>
 <tile id="12" type="yard">
  <image width="64" height="64" source="tyrannical-oil-monger/yard-corner.svg"/>
 </tile>
 <tile id="13" type="refinery">
  <image width="64" height="64" source="tyrannical-oil-monger/refinery-floor.svg"/>
 </tile>
 <tile id="14" type="rock">
  <image width="64" height="64" source="tyrannical-oil-monger/rock-1.svg"/>
 </tile>
 <tile id="15" type="rock">
  <image width="64" height="64" source="tyrannical-oil-monger/rock-2.svg"/>
 </tile>
 <tile id="16">
  <image width="64" height="64" source="tyrannical-oil-monger/earth-1.svg"/>
 </tile>
 <tile id="17">
  <image width="64" height="64" source="tyrannical-oil-monger/earth-2.svg"/>
 </tile>
 <tile id="18">
  <image width="64" height="64" source="tyrannical-oil-monger/fence.svg"/>
 </tile>
 <tile id="19">
  <image width="64" height="64" source="tyrannical-oil-monger/fence-corner.svg"/>
 </tile>
 <tile id="20">
  <image width="640" height="640" source="tyrannical-oil-monger/moonlight.svg"/>
 </tile>
 <tile id="21">
  <image width="192" height="192" source="tyrannical-oil-monger/refinery.svg"/>
 </tile>
 <tile id="22">
  <image width="64" height="96" source="tyrannical-oil-monger/cactus.svg"/>
 </tile>
 <tile id="23">
  <image width="64" height="64" source="tyrannical-oil-monger/barrels.svg"/>
 </tile>
 <tile id="24">
  <image width="64" height="64" source="tyrannical-oil-monger/skull.svg"/>
 </tile>
 <tile id="25">
  <image width="64" height="64" source="tyrannical-oil-monger/stones.svg"/>
 </tile>
 <tile id="26">
  <image width="64" height="64" source="tyrannical-oil-monger/scrub.svg"/>
 </tile>
 <tile id="27">
  <image width="64" height="96" source="tyrannical-oil-monger/lamp.svg"/>
 </tile>
</tileset>
