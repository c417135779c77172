<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tyrannical-oil-monger-walrus-floe" tilewidth="1024" tileheight="1024" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="grey"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/grey-1.svg"/>
 </tile>
 <tile id="1" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="grey"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/grey-2.svg"/>
 </tile>
 <tile id="2" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="grey"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/grey-3.svg"/>
 </tile>
 <tile id="3" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="white"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/white-1.svg"/>
 </tile>
 <tile id="4" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="white"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/white-2.svg"/>
 </tile>
 <tile id="5" type="field">
  <properties>
   <property name="colour" propertytype="field colour" value="white"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/white-3.svg"/>
 </tile>
 <tile id="6" type="port">
  <properties>
   <property name="colour" propertytype="field colour" value="grey"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/port-grey.svg"/>
 </tile>
 <tile id="7" type="port">
  <properties>
   <property name="colour" propertytype="field colour" value="grey"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/corner-port-grey.svg"/>
 </tile>
 <tile id="8" type="port">
  <properties>
   <property name="colour" propertytype="field colour" value="white"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/port-white.svg"/>
 </tile>
 <tile id="9" type="port">
  <properties>
   <property name="colour" propertytype="field colour" value="white"/>
  </properties>
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/corner-port-white.svg"/>
 </tile>
 <tile id="10" type="rock">
  <image width="64" height="64" source="tyrannical-oil-monger-walrus-floe/hole.svg"/>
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
 <tile id="14">
  <image width="192" height="192" source="tyrannical-oil-monger/refinery.svg"/>
 </tile>
 <tile id="15">
  <image width="1024" height="1024" source="tyrannical-oil-monger-walrus-floe/shore.svg"/>
 </tile>
 <tile id="16">
  <image width="96" height="96" source="tyrannical-oil-monger-walrus-floe/berg.svg"/>
 </tile>
 <tile id="17">
  <image width="128" height="64" source="tyrannical-oil-monger-walrus-floe/icebreaker.svg"/>
 </tile>
</tileset>
