<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="four-tile" tilewidth="256" tileheight="256" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="green">
  <image width="64" height="64" source="four-tile/green.svg"/>
 </tile>
 <tile id="1" type="red">
  <image width="64" height="64" source="four-tile/red.svg"/>
 </tile>
 <tile id="2" type="blue">
  <image width="64" height="64" source="four-tile/blue.svg"/>
 </tile>
 <tile id="3" type="white">
  <image width="64" height="64" source="four-tile/white.svg"/>
 </tile>
 <tile id="4" type="fumble">
  <image width="64" height="64" source="four-tile/fumble.svg"/>
 </tile>
 <tile id="5" type="sling">
  <image width="64" height="64" source="four-tile/sling.svg"/>
 </tile>
 <tile id="6" type="quake">
  <image width="64" height="64" source="four-tile/quake.svg"/>
 </tile>
 <tile id="7" type="magpie">
  <image width="64" height="64" source="four-tile/magpie.svg"/>
 </tile>
 <tile id="8">
  <image width="64" height="64" source="four-tile/paving.svg"/>
 </tile>
 <tile id="9">
  <image width="64" height="64" source="four-tile/border.svg"/>
 </tile>
 <tile id="10">
  <image width="64" height="64" source="four-tile/border-corner.svg"/>
 </tile>
 <tile id="11">
  <image width="256" height="256" source="four-tile/lemon-tree.svg"/>
 </tile>
 <tile id="12">
  <image width="192" height="192" source="four-tile/geraniums.svg"/>
 </tile>
 <tile id="13">
  <image width="192" height="192" source="four-tile/cat.svg"/>
 </tile>
 <tile id="14">
  <image width="48" height="48" source="four-tile/lemon.svg"/>
 </tile>
</tileset>
