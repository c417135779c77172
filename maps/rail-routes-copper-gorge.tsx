<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="rail-routes-copper-gorge" tilewidth="176" tileheight="52" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="46" source="rail-routes/butte.svg"/>
 </tile>
 <tile id="1">
  <image width="44" height="32" source="rail-routes/arch.svg"/>
 </tile>
 <tile id="2">
  <image width="38" height="22" source="rail-routes/mesa.svg"/>
 </tile>
 <tile id="3">
  <image width="42" height="34" source="rail-routes/mine.svg"/>
 </tile>
 <tile id="4">
  <image width="38" height="26" source="rail-routes/pueblo.svg"/>
 </tile>
 <tile id="5">
  <image width="24" height="34" source="rail-routes/water-tower.svg"/>
 </tile>
 <tile id="6">
  <image width="36" height="26" source="rail-routes/wagon.svg"/>
 </tile>
 <tile id="7">
  <image width="48" height="16" source="rail-routes/dunes.svg"/>
 </tile>
 <tile id="8">
  <image width="20" height="28" source="rail-routes/saguaro.svg"/>
 </tile>
 <tile id="9">
  <image width="16" height="12" source="rail-routes/agave.svg"/>
 </tile>
 <tile id="10">
  <image width="22" height="32" source="rail-routes/balloon.svg"/>
 </tile>
 <tile id="11">
  <image width="52" height="52" source="rail-routes/compass.svg"/>
 </tile>
 <tile id="12">
  <image width="176" height="50" source="rail-routes/copper-gorge-cartouche.svg"/>
 </tile>
</tileset>
