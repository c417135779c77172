<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="supreme-oil-monger" tilewidth="640" tileheight="640" tilecount="27" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="field">
  <image width="64" height="64" source="supreme-oil-monger/sand-1.svg"/>
 </tile>
 <tile id="1" type="field">
  <image width="64" height="64" source="supreme-oil-monger/sand-2.svg"/>
 </tile>
 <tile id="2" type="field">
  <image width="64" height="64" source="supreme-oil-monger/sand-3.svg"/>
 </tile>
 <tile id="3" type="field">
  <image width="64" height="64" source="supreme-oil-monger/sand-4.svg"/>
 </tile>
 <tile id="4" type="field">
  <image width="64" height="64" source="supreme-oil-monger/sand-5.svg"/>
 </tile>
 <tile id="5" type="field">
  <image width="64" height="64" source="supreme-oil-monger/sand-6.svg"/>
 </tile>
 <tile id="6" type="field">
  <image width="64" height="64" source="supreme-oil-monger/sand-7.svg"/>
 </tile>
 <tile id="7" type="port">
  <image width="64" height="64" source="supreme-oil-monger/port.svg"/>
 </tile>
 <tile id="8" type="yard">
  <image width="64" height="64" source="supreme-oil-monger/yard.svg"/>
 </tile>
 <tile id="9" type="yard">
  <image width="64" height="64" source="supreme-oil-monger/yard-edge.svg"/>
 </tile>
 <tile id="10" type="yard">
  <image width="64" height="64" source="supreme-oil-monger/yard-corner.svg"/>
 </tile>
 <tile id="11" type="refinery">
  <image width="64" height="64" source="supreme-oil-monger/refinery-floor.svg"/>
 </tile>
 <tile id="12" type="rock">
  <image width="64" height="64" source="supreme-oil-monger/rock-1.svg"/>
 </tile>
 <tile id="13" type="rock">
  <image width="64" height="64" source="supreme-oil-monger/rock-2.svg"/>
 </tile>
 <tile id="14">
  <image width="64" height="64" source="supreme-oil-monger/earth-1.svg"/>
 </tile>
 <tile id="15">
  <image width="64" height="64" source="supreme-oil-monger/earth-2.svg"/>
 </tile>
 <tile id="16">
  <image width="64" height="64" source="supreme-oil-monger/fence.svg"/>
 </tile>
 <tile id="17">
  <image width="64" height="64" source="supreme-oil-monger/fence-corner.svg"/>
 </tile>
 <tile id="18">
  <image width="640" height="640" source="supreme-oil-monger/dunes.svg"/>
 </tile>
 <tile id="19">
  <image width="192" height="192" source="supreme-oil-monger/refinery.svg"/>
 </tile>
 <tile id="20">
  <image width="64" height="96" source="supreme-oil-monger/cactus.svg"/>
 </tile>
 <tile id="21">
  <image width="64" height="64" source="supreme-oil-monger/barrels.svg"/>
 </tile>
 <tile id="22">
  <image width="64" height="64" source="supreme-oil-monger/skull.svg"/>
 </tile>
 <tile id="23">
  <image width="64" height="64" source="supreme-oil-monger/stones.svg"/>
 </tile>
 <tile id="24">
  <image width="64" height="64" source="supreme-oil-monger/scrub.svg"/>
 </tile>
 <tile id="25">
  <image width="64" height="64" source="supreme-oil-monger/prickly-pear.svg"/>
 </tile>
 <tile id="26">
  <image width="64" height="64" source="supreme-oil-monger/wheel.svg"/>
 </tile>
</tileset>
