<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Shipyard" tilewidth="1200" tileheight="280" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="girder">
  <image width="60" height="60" source="donkey-kong/girder-green.svg"/>
 </tile>
 <tile id="1">
  <image width="60" height="60" source="donkey-kong/upright.svg"/>
 </tile>
 <tile id="2">
  <image width="60" height="60" source="donkey-kong/deck.svg"/>
 </tile>
 <tile id="3">
  <image width="60" height="145" source="donkey-kong/stairs-green.svg"/>
 </tile>
 <tile id="4">
  <image width="180" height="110" source="donkey-kong/pallet.svg"/>
 </tile>
 <tile id="5">
  <image width="250" height="80" source="donkey-kong/airship.svg"/>
 </tile>
 <tile id="6">
  <image width="110" height="58" source="donkey-kong/tug.svg"/>
 </tile>
 <tile id="7">
  <image width="1200" height="60" source="donkey-kong/quay.svg"/>
 </tile>
 <tile id="8">
  <image width="270" height="280" source="donkey-kong/ape.svg"/>
 </tile>
 <tile id="9">
  <image width="72" height="100" source="donkey-kong/princess.svg"/>
 </tile>
</tileset>
