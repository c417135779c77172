<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="four-tile-lily-pond" tilewidth="1344" tileheight="832" tilecount="5" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="1344" height="832" source="four-tile/pond.svg"/>
 </tile>
 <tile id="1">
  <image width="800" height="800" source="four-tile/jetty.svg"/>
 </tile>
 <tile id="2">
  <image width="192" height="192" source="four-tile/lilies.svg"/>
 </tile>
 <tile id="3">
  <image width="192" height="192" source="four-tile/koi.svg"/>
 </tile>
 <tile id="4">
  <image width="128" height="128" source="four-tile/frog.svg"/>
 </tile>
</tileset>
