// Everyday English words that stand in for one another. related.ts explains the notation.

const IRREGULAR_FORMS = `
write wrote written; buy bought; sell sold; pay paid; make made; build built; send sent; spend spent; find found
take took taken; give gave given; begin began begun; choose chose chosen; break broke broken; grow grew grown
win won; lose lost loss; lead led; hold held; keep kept; leave left; run ran; fall fell fallen; rise rose risen
teach taught; think thought; bring brought; catch caught; eat ate eaten; drink drank; drive drove driven; fly flew flown
hide hid hidden; know knew known; meet met; speak spoke spoken; steal stole stolen theft; throw threw thrown
wear wore worn; freeze froze frozen; fight fought; feed fed; sleep slept; shoot shot; strike struck; see saw seen
child children; man men; woman women; person people; tooth teeth; foot feet; mouse mice; life lives; leaf leaves
knife knives; index indices; good better best; bad worse worst; use used using usage; try tried; die died dead death
`;

const COMMERCE = `
price cost fee charge > pay rate priced expensive usd pricing; pay > cost price fee payment charge billing
cheap cheaper cheapest inexpensive affordable budget low_cost > lowest save value; expensive costly pricey pricier > premium
free no_cost complimentary > trial; discount coupon promo voucher deal > sale save offer; refund reimburse money_back > return credit
buy purchase order > shop checkout; sell > sale retail; shop store retailer; customer client buyer consumer shopper > user
vendor supplier provider seller; maker manufacturer producer > brand; brand > company; company firm business enterprise corporation organization
ship deliver dispatch postage > arrive; warranty guarantee > covered; subscription plan tier membership > package; bill invoice > receipt
cancel terminate unsubscribe > end stop; trial > free demo; stock inventory > available
earn salary wage income earnings > pay paid compensation make; revenue turnover sales > income; profit > margin earnings gain
money cash funds > financial dollars budget; fund finance > invest raise grant budget; loan mortgage debt > borrow lend credit
tax duty levy tariff > vat irs; worth value valuation; save savings > reduce; invest > portfolio stock fund; retire > pension
job work employment career occupation > role position; employee staff worker personnel workforce > team; hire recruit employ
fired layoff dismiss sack > cut redundancy; boss chief ceo head leader director > president manager founder executive; resign quit step_down
founded established founder > started launched created since; acquire acquisition takeover merger > bought; own > belong
headquarters headquartered based > located office; partner collaborate cooperate; rival competitor > alternative
marketing advertising promotion ads > campaign; contract agreement deal > terms; contact reach > email phone call; inquiry enquiry
phone telephone tel > call mobile; review rating > stars score rated; rank > top position; popular > favorite common bestseller
`;

const COMPUTING = `
error exception failure fault > fail raise throw invalid; fail > error unable cannot; bug defect glitch > issue; crash > fail panic abort
problem issue trouble difficulty challenge > error; fix solve resolve solution repair workaround remedy > worked try
delete remove erase drop discard get_rid > clear purge uninstall destroy clean; add insert append attach > include
create make generate build produce > new; change modify alter edit update adjust > set switch; replace substitute swap instead alternative
start begin launch initiate > open run; stop halt terminate abort cancel kill > end exit interrupt quit; finish complete end done
run execute invoke > call; restart reboot reload; pause suspend; wait delay > timeout sleep block; retry > again attempt
enable activate turn_on > allow; disable deactivate turn_off switch_off > false prevent suppress; install setup set_up > download
configure config setting option preference > parameter set; parameter argument param arg > option flag; default > unless omitted standard
folder directory dir; file document; path > directory location; function method > callback; attribute property field; variable var
save store persist > write keep; load read parse > import; fetch retrieve get obtain > request; send transmit submit post > pass
show display print render > output view appear; hide conceal > invisible; search find lookup look_up locate > query; sort order > rank
copy duplicate clone replicate; merge combine join concatenate; split separate divide
convert transform turn_into > cast; compress zip > gzip; encode serialize; decode deserialize; encrypt > tls ssl secure cipher
login log_in sign_in signin authenticate; logout log_out sign_out; signup sign_up register enroll > account
password passphrase credential > secret; permission privilege authorization > access role rights; secure safe > protect; private confidential privacy
backup back_up > snapshot copy; restore recover > revert; undo revert rollback roll_back > reset; upgrade update > latest
deprecated obsolete outdated legacy > removed; version release > edition; support compatible work_with > available; integrate > connect plugin
concurrent parallel simultaneous > thread; async asynchronous > await promise; empty blank > null none; missing absent omit > without
memory ram; storage disk drive > ssd gb capacity; graphics gpu video_card; processor cpu chip
screen display monitor > inch; battery > mah charge runtime; laptop notebook; computer pc machine desktop; smartphone phone mobile
app application program software > tool; website site webpage > page; link url > address; internet online web; wifi wireless > network
database db; repo repository; docs documentation manual guide; library package module > dependency; server host; email mail > message
image picture photo photograph; video clip footage; sound audio > speaker noise; string text; number integer numeric > digit; array list
ai artificial_intelligence > model; shortcut hotkey > ctrl key; notify alert > warn; log > record; monitor track > watch; test check verify validate
override overwrite; inherit subclass > extend parent; loop iterate; whitespace > space indent; comment remark; automatic > auto; command > run sudo
too_long too_slow hang stuck > timeout elapsed; duplicate repeated > unique distinct; stack_trace traceback backtrace call_stack; heading header > title
lowercase > lower; uppercase > upper; same_time at_once > simultaneous concurrent multiple; bigger larger enlarge > grow extend resize increase; smaller > shrink resize
wildcard glob > pattern; regex regexp regular_expression; subprocess child_process > spawn exec fork; environment env; terminal console tty > shell
hide silence mute > suppress quiet ignore; block > deny reject ban; rename > move; reset > clear default; truncate shorten > abbreviate trim; trim strip; pad > fill width
every_time each_time whenever > hook callback trigger; event > callback handler listener signal; drag > drop; mouse > cursor pointer; overlap intersect > collision
timestamp datetime > date time; timezone time_zone > utc; random > seed shuffle; float floating_point > decimal double; character char; charset encoding > utf
initialize init > setup; cleanup clean_up teardown > finalize; debug troubleshoot > trace verbose; dry_run > simulate; profile benchmark > timing; cache memoize
insensitive ignore_case; recursive > subdirectory nested; prefix > start; suffix > extension end; boolean bool; dictionary dict mapping hashmap; core > thread cpu
`;

const DAILY_LIFE = `
sick ill illness disease sickness > infection condition health; doctor physician > medical provider gp
medicine medication drug > pill dose; treat therapy cure > remedy heal relief; symptom sign; pain ache hurt sore > discomfort; injury injured wound hurt
exercise workout > training fitness activity; diet nutrition > food eating; food meal > eat dish; drink beverage
sleep > rest bed insomnia nap; tired fatigue exhausted > energy; stress anxiety worry > mental; heart cardiac cardiovascular; brain cognitive > mental
fat obese overweight > weight; pregnant pregnancy; baby infant newborn > toddler; kid child children > young minor; teen teenager adolescent youth
elderly senior older; parent > mother father mom dad; wife husband spouse > married partner; family relative; pet > dog cat animal; dog puppy canine; cat kitten feline
kill dead death die fatal > victim toll casualty; born birth; age old > aged years; live reside > home resident; home house > apartment property
cook bake roast > oven heat; recipe > ingredients; fridge refrigerator refrigerate > chill; leftover > store airtight; taste flavor flavour; serving portion > serves yield
vegan plant_based > vegetarian; wash clean > rinse wipe care; dirt stain > dust; smell odor scent fragrance; waterproof water_resistant > rain
clothes clothing apparel garment; shoe sneaker footwear > boot; material fabric; color colour > shade hue
style design appearance; comfortable comfort > soft cozy; durable sturdy > last strong
car vehicle automobile > truck; bike bicycle cycling; plane aircraft flight > airline; travel trip journey > visit tour; hotel accommodation lodging > stay
book reserve reservation > appointment schedule; ticket admission > entry; open > hours; fuel gas petrol gasoline; electricity power energy > electric
weather climate > rain temperature; temperature > degrees heat celsius fahrenheit; hot warm heat; cold cool > freeze; environment eco sustainable > green
waste garbage trash rubbish junk; pollution emission > carbon; plant > grow garden; city town; country nation; area region zone > district
school college university > education student; learn study > course training; teacher instructor tutor trainer coach; class course lesson; certificate certification
research study survey > scientist found; author writer; movie film; song track > music album; game match > play; team club squad; beat defeat win > victory
law legislation regulation rule > act bill legal; illegal unlawful > banned; ban prohibit forbid > restrict; court judge trial > lawsuit; sue lawsuit; lawyer attorney
police officer cop; arrest detain > custody; jail prison > sentence; crime offence offense; accuse allege charge; punish penalty fine > sentence sanction
government administration > minister official; election vote poll ballot; protest demonstration rally; war conflict fighting; attack assault strike; army military troops soldier
accident crash collision; fire blaze; immigrant migrant refugee; critic opponent oppose > against; support back endorse; talks negotiation
`;

const GENERAL = `
big large huge bigger biggest larger largest > size; small tiny little compact smaller smallest > mini; size dimension measurement > width height length inches cm
heavy weigh weight > lbs kg pounds grams oz lightweight; light lighter lightest lightweight > weight; tall height high; wide width; deep depth
tallest taller > height; longest shortest > length duration; heaviest > weight; widest > width; deepest > depth; fastest slowest > speed; long length > duration
fast quick rapid faster fastest speed > performance; slow sluggish > latency performance delay lag; far distance > miles km away
increase rise grow raise boost go_up > higher gain climb; decrease reduce lower cut decline drop fall shrink > less fewer minimize
improve enhance optimize boost > better; maximum max limit cap > most exceed up_to largest; minimum min > least at_least; limit restrict constraint quota
often frequency frequently > every daily weekly times regularly; day daily; week weekly; month monthly; year annual yearly annually; hour hourly
usual typical common normal > generally average often; average mean median; rare uncommon seldom; total overall > sum; percent percentage share proportion
before prior earlier previous; after later following subsequent; first initial earliest original; last final latest; new recent latest; deadline due > until; expire > valid
need require necessary must prerequisite mandatory > essential; optional > required; allow permit let > may; prevent avoid > stop protect block
help assist support aid; recommend suggest advise advice tip > should best; best top ideal > recommended favorite; choose select pick > decide
benefit advantage pros upside perk > help; drawback disadvantage downside cons weakness > limitation however lack; risk danger hazard threat harm unsafe > warning
difference differ versus vs compare distinguish > unlike whereas while contrast; same identical equal equivalent; similar alike > like
cause reason > because due; effect impact consequence affect influence > result; purpose goal aim objective > intended; result outcome > finding
mean definition define > refers; example instance sample > such_as; type sort category variety > kind; feature characteristic trait capability > quality
method approach technique strategy; step procedure process instruction; part component piece element; include contain comprise consist > come_with
easy simple straightforward beginner; hard difficult tough complex; important essential crucial critical key vital; main primary major principal
correct right accurate; wrong incorrect mistake invalid; real actual genuine; fake false counterfeit; whole entire full complete; partial partly
say state announce claim > said told; ask request; answer reply respond response; explain describe; think believe opinion view; complain criticize
like love enjoy prefer favorite; dislike hate; fear afraid worry concern scared; happy glad satisfied pleased; angry upset furious; want wish desire
accept approve agree; reject refuse deny decline; handle manage; keep retain maintain preserve; continue resume > remain
move transfer migrate relocate; give provide offer supply; receive get obtain; happen occur; predict forecast expect estimate > projected; plan intend
location place address located > based; available > offered; eligible qualify > requirement; damage destroy > broken; connect attach plug; name called title; loud noisy noise; quiet silent
repeat duplicate recur; ignore skip disregard omit; extra additional spare surplus; rest remainder leftover; many multiple several numerous; single sole > one only
priority precedence > first order; match correspond fit; depend rely; determine decide > depends; ensure guarantee make_sure; discover detect notice identify spot recognize
try attempt; wait await; leave exit quit depart; arrive reach; enter input; fill populate; collect gather; share distribute; publish release issue; exchange trade swap
measure gauge assess evaluate; calculate compute > formula; count tally; amount quantity volume; level degree extent; range span scope; period interval duration term
temporary transient > short; permanent persistent forever; immediate instant > right_away; gradual slowly; early soon; late delayed overdue; current present existing; future upcoming
strong powerful robust; weak fragile flimsy; firm hard stiff rigid; soft plush gentle; thick > thickness; thin slim; bright brightness > nits lumens; dark dim; wet damp moist; dry arid
near close nearby adjacent; inside indoor internal interior; outside outdoor external exterior; room space; floor ground; edge border boundary margin; middle center centre
beginner novice newcomer newbie; expert specialist professional; visitor guest tourist; member subscriber; owner holder; friend colleague peer; audience reader viewer
event conference meeting summit; award prize > winner won; contest competition tournament; gift present; holiday vacation > leave; tool equipment gear device hardware; machine device appliance
fraud scam > phishing; cheat trick deceive; steal theft rob; rescue save; protect guard shield defend; warn caution alert; blame fault; praise acclaim; annoy frustrate irritate bother
reliable dependable stable; efficient economical; flexible versatile adaptable; famous known renowned; special unique distinctive; enough sufficient adequate; suitable appropriate fit
evidence proof > study data; idea concept notion; topic subject theme; summary overview; detail specifics; history background origin; trend shift; opinion feedback testimonial review
`;

const NUMBERS = '2 two twice; 3 three; 4 four; 5 five; 6 six; 7 seven; 8 eight; 9 nine; 10 ten; 12 twelve dozen\n';

export const ENGLISH = IRREGULAR_FORMS + COMMERCE + COMPUTING + DAILY_LIFE + GENERAL + NUMBERS;
