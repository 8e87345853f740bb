# Every kind of node.
$ cairn parse all.crn | tr -d ' \n' | sed 's/"kind"://g; s/"value"://g; s/"//g; s/,{\(Theme\|Def\|Site\|Logic\|Assert\|Selector\)/\n{\1/g'
  {headers:[{Cairn,version:2026.10},{IntendedTargets,targets:[1.21,1.21.4]}],items:[{Theme,name:t,requires:[{requirement:version>=1.21}],body:[{Slot,slot:a,{Token,oak_log[axis=x]}}
  {Selector,keyword:walls,attrs:[{key:class,{Str,a}}],bindings:[{key:trim,{List,[{Int,1},{Size,{w:2,h:3}},{Bool,true}]}}]}]}
  {Def,name:d,args:[{key:size,{Size,{w:3,h:3}}}],body:[{Generic,keyword:level,args:[{key:y,{Int,1}}],children:[{Generic,keyword:pressure_plate,selector:[{key:id,{Ident,p}}],args:[{key:at,{DotRef,[front,outside]}}],binding:{DotRef,[sig,a]}}]}
  {Logic,lhs:[sig,b],rhs:{And,[{Not,{Ref,[sig,a]}},{Or,[{Ref,[sig,a]},{Ref,[c]}]}]}}
  {AssertTruth,inputs:[[sig,a],[c]],output:[sig,b],rows:[{inputs:0-,output:true},{inputs:10,output:false},{inputs:11,output:null}]}
  {AssertAlways,antecedent:[sig,a],consequent:[sig,b],within:4}]}
  {Site,name:s,body:[{Generic,keyword:connect,positional:[{DotRef,[a,b]},{Ident,to},{DotRef,[c,d]}],args:[]}]}]}
# Each reason why a version cannot be read.
$ for floor in 'pocket version>=1' '1.21' 'version 1.21' 'version>1' 'version>=' 'version>=1 or so' 'version>=1.x' 'version>=1.4294967296' 'version>=1-rc_1' 'java version >= 1.21-rc.1'; do echo "@requires $floor" > v.crn; cairn check v.crn --format json | tr -d '\n' | grep -o '"reason[^}]*' | tr -s ' '; done; true
  "reason":"unknown_edition_scope","found":"pocket"
  "reason":"not_a_version_requirement","found":""
  "reason":"not_a_version_requirement","found":""
  "reason":"unsupported_operator","found":">"
  "reason":"empty_version","found":""
  "reason":"trailing_tokens","found":"or so"
  "reason":"component_not_a_number","found":"x"
  "reason":"component_too_large","found":"4294967296"
  "reason":"prerelease_not_a_tag","found":"rc_1"
$ for version in '2026.1 beta' 2026 2026.1.2.3 2026.x 26.1 2026.13 2026.1.4294967296 2026.01; do echo "@cairn $version" > v.crn; cairn check v.crn --format json | tr -d '\n' | grep -o '"reason[^}]*' | tr -s ' '; done; true
  "reason":"trailing_tokens","found":"beta"
  "reason":"component_count","found":""
  "reason":"component_count","found":""
  "reason":"component_not_a_number","found":"x"
  "reason":"year_not_four_digits","found":"26"
  "reason":"month_out_of_range","found":"13"
  "reason":"patch_too_large","found":"4294967296"
$ cairn parse .
  error: .: cannot read the file: Is a directory
  [1]
-- all.crn --
@cairn 2026.10
@intended_targets ["1.21", "1.21.4"]
theme t:
  requires version>=1.21
  slot a -> @oak_log[axis=x]
  walls[class="a"] -> trim=[1, 2x3, true]
def d size=3x3
  level y=1
    pressure_plate[id=p] at=front.outside -> sig.a
  logic sig.b = not sig.a and (sig.a or c)
  assert truth(sig.a, c -> sig.b) { 0- -> 1; 10->0; 11->- }
  assert always(sig.a -> eventually sig.b within 4)
site s
  connect a.b to c.d
