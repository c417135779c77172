<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="rail-routes" tilewidth="176" tileheight="52" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="46" source="rail-routes/peak.svg"/>
 </tile>
 <tile id="1">
  <image width="44" height="34" source="rail-routes/crag.svg"/>
 </tile>
 <tile id="2">
  <image width="40" height="17" source="rail-routes/hills.svg"/>
 </tile>
 <tile id="3">
  <image width="38" height="22" source="rail-routes/mesa.svg"/>
 </tile>
 <tile id="4">
  <image width="14" height="20" source="rail-routes/pine.svg"/>
 </tile>
 <tile id="5">
  <image width="28" height="26" source="rail-routes/pines.svg"/>
 </tile>
 <tile id="6">
  <image width="16" height="18" source="rail-routes/oak.svg"/>
 </tile>
 <tile id="7">
  <image width="30" height="23" source="rail-routes/grove.svg"/>
 </tile>
 <tile id="8">
  <image width="22" height="22" source="rail-routes/cypresses.svg"/>
 </tile>
 <tile id="9">
  <image width="32" height="26" source="rail-routes/village.svg"/>
 </tile>
 <tile id="10">
  <image width="16" height="14" source="rail-routes/cottage.svg"/>
 </tile>
 <tile id="11">
  <image width="26" height="30" source="rail-routes/windmill.svg"/>
 </tile>
 <tile id="12">
  <image width="36" height="32" source="rail-routes/castle.svg"/>
 </tile>
 <tile id="13">
  <image width="30" height="34" source="rail-routes/lighthouse.svg"/>
 </tile>
 <tile id="14">
  <image width="26" height="16" source="rail-routes/sheep.svg"/>
 </tile>
 <tile id="15">
  <image width="40" height="22" source="rail-routes/fields.svg"/>
 </tile>
 <tile id="16">
  <image width="34" height="20" source="rail-routes/vineyard.svg"/>
 </tile>
 <tile id="17">
  <image width="52" height="30" source="rail-routes/steamer.svg"/>
 </tile>
 <tile id="18">
  <image width="22" height="26" source="rail-routes/yacht.svg"/>
 </tile>
 <tile id="19">
  <image width="40" height="26" source="rail-routes/whale.svg"/>
 </tile>
 <tile id="20">
  <image width="22" height="32" source="rail-routes/balloon.svg"/>
 </tile>
 <tile id="21">
  <image width="52" height="52" source="rail-routes/compass.svg"/>
 </tile>
 <tile id="22">
  <image width="24" height="30" source="rail-routes/puffin.svg"/>
 </tile>
 <tile id="23">
  <image width="28" height="18" source="rail-routes/stones.svg"/>
 </tile>
 <tile id="24">
  <image width="176" height="50" source="rail-routes/cartouche.svg"/>
 </tile>
 <tile id="25">
  <image width="28" height="28" source="rail-routes/waves.svg"/>
 </tile>
 <tile id="26">
  <image width="28" height="28" source="rail-routes/ripple.svg"/>
 </tile>
 <tile id="27">
  <image width="28" height="28" source="rail-routes/tufts.svg"/>
 </tile>
</tileset>
