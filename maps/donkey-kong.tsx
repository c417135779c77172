<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Building site" tilewidth="600" tileheight="336" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="girder">
  <image width="60" height="60" source="donkey-kong/girder.svg"/>
 </tile>
 <tile id="1">
  <image width="60" height="60" source="donkey-kong/post.svg"/>
 </tile>
 <tile id="2">
  <image width="60" height="60" source="donkey-kong/deck.svg"/>
 </tile>
 <tile id="3">
  <image width="60" height="60" source="donkey-kong/wall.svg"/>
 </tile>
 <tile id="4">
  <image width="60" height="60" source="donkey-kong/wall-lit.svg"/>
 </tile>
 <tile id="5">
  <image width="60" height="60" source="donkey-kong/wall-boarded.svg"/>
 </tile>
 <tile id="6">
  <image width="60" height="60" source="donkey-kong/slab.svg"/>
 </tile>
 <tile id="7">
  <image width="60" height="60" source="donkey-kong/ground.svg"/>
 </tile>
 <tile id="8">
  <image width="60" height="60" source="donkey-kong/hoarding.svg"/>
 </tile>
 <tile id="9">
  <image width="192" height="120" source="donkey-kong/brace.svg"/>
 </tile>
 <tile id="10">
  <image width="60" height="145" source="donkey-kong/stairs.svg"/>
 </tile>
 <tile id="11">
  <image width="600" height="240" source="donkey-kong/crane.svg"/>
 </tile>
 <tile id="12">
  <image width="180" height="110" source="donkey-kong/pallet.svg"/>
 </tile>
 <tile id="13">
  <image width="140" height="96" source="donkey-kong/lamp.svg"/>
 </tile>
 <tile id="14">
  <image width="130" height="90" source="donkey-kong/hut.svg"/>
 </tile>
 <tile id="15">
  <image width="34" height="32" source="donkey-kong/cat.svg"/>
 </tile>
 <tile id="16">
  <image width="180" height="336" source="donkey-kong/scaffold.svg"/>
 </tile>
 <tile id="17">
  <image width="68" height="70" source="donkey-kong/barrow.svg"/>
 </tile>
 <tile id="18">
  <image width="64" height="36" source="donkey-kong/bricks.svg"/>
 </tile>
 <tile id="19">
  <image width="58" height="36" source="donkey-kong/pipes.svg"/>
 </tile>
 <tile id="20">
  <image width="64" height="30" source="donkey-kong/barrier.svg"/>
 </tile>
 <tile id="21">
  <image width="96" height="30" source="donkey-kong/sand.svg"/>
 </tile>
 <tile id="22">
  <image width="46" height="46" source="donkey-kong/cone.svg"/>
 </tile>
 <tile id="23">
  <image width="270" height="280" source="donkey-kong/ape.svg"/>
 </tile>
 <tile id="24">
  <image width="72" height="100" source="donkey-kong/princess.svg"/>
 </tile>
</tileset>
