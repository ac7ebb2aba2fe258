"""What the reader knows of English. Words about particular findings belong in a knowledge base."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _table(text: str) -> dict[str, str]:
    """From lines of `meaning: one form, another form`."""
    rows = (line.split(":") for line in text.strip().splitlines())
    return {form.strip(): meaning.strip() for meaning, forms in rows for form in forms.split(",")}


# Runs of words that are replaced before anything is matched, in phrases and in text alike.
REWRITES = _table("""
    cannot: cant, can not, couldnt, could not, unable, not able, inability, can no longer, impossible
    not: dont, doesnt, didnt, isnt, arent, wasnt, werent, hasnt, havent, hadnt, wont, wouldnt, aint
    not: no longer, nicht, nao, 不
    no: nil, neither, zero, free of, absence of, kein, keine, keinen, geen, pas, aucun, aucune, 没, 没 有, 无
    without: w / o, ohne, sans, sin, sem, senza
    denies: deny, denied, denying, negative for
    no fever: afebrile, apyrexial, fever free, no temperature, no temp
    non smoker: nonsmoker
    anxious: on edge
    not disturb: not wake me, not wake him, not wake her, doesnt wake me, doesnt wake him, doesnt wake her
    not disturb: not waking me, not waking him, not waking her
    despair: cant go on, cannot go on, cant do this anymore, cant take it anymore, cant do this any more
    shooting: like an electric shock, like electric shocks, electric shock like
    swollen: puffed up, blown up, blew up
    unsure: confused about, confused as to
    bout of: fit of, fits of
    vaccination: flu shot, flu jab, flu vaccine
    throat: throte, troat
    cough: coff, couph
    diarrhoea: diarea, diarrea, direah, diareah, dirrhea
    excruciating: 10 / 10, 9 / 10, 10 out of 10, 9 out of 10, ten out of ten
    oxygen: spo 2, sao 2, o 2, sats, satting, o 2 sat, o 2 sats, o 2 saturation, oxygen sat, oxygen sats
    oxygen: oxygen saturation, oxygen saturations, oxygen level, oxygen levels, saturation, saturations
    oxygen: pulse ox, pulse oximetry, saturating
    hair shedding: hair falling, hair is falling, hair has been falling, hair fell, hair keeps falling
    exercised: worked out at, working out
    complains: c / o
    unsure: not sure, not certain, uncertain, dont know if, do not know if, dont know whether, no idea if
    unsure: cant tell if, cannot tell if, wonder if, wondering if, in case, what if
    but: however, although, though, except, apart from, other than, aside from, whereas, not only, not just
    but: dont know why, do not know why, no idea why, not sure why, aber, pero, mais, mas, 但
    and: &, +, plus, also, then, as well as, along with, und, y, et, 和
    or: nor, oder, ni, ou, 或
    with: w /
    head pain: headache, headaches, headachy
    ear pain: earache, earaches
    back pain: backache, backaches
    tooth pain: toothache
    belly pain: stomachache, bellyache, tummyache, stomachaches
    nose blood: nosebleed, nosebleeds
    navel: belly button, bellybutton, tummy button, umbilicus
    heartbeat: heart beat, heart rate, pulse, pulse rate
    heartburn: heart burn
    lightheaded: light headed, light headedness, lightheadedness
    vomit: throw up, throws up, throwing up, threw up, thrown up, being sick
    urine: pass urine, passing urine, passed urine, pass water, passing water
    stool: bowel movement, bowel movements, bowel motion, bowel motions
    trouble: hard time, hard to, difficult to
    rear: back of, backs of
    returned: came back, come back, comes back, coming back, got back, get back, flew back, went back
    returned from: back from
    now: right now, right away, at the moment, all right
    asleep: fell asleep, fall asleep, falling asleep, falls asleep
    ill: fell ill
    pregnant: fell pregnant
    healthy: fit and well, fit and healthy
    bp: blood pressure
    glucose: blood sugar, blood sugars, blood glucose
    bloodwork: blood test, blood tests, blood work
    anticoagulant: blood thinner, blood thinners
    reduce: cut down, cutting down
    mowing: cut the grass, cutting the grass
    formerly: used to, as a child, as a kid, in the past, in childhood
    familial: family history, in the family, in my family, fhx
    history: hx, h / o, pmh
    slightly: a bit, a little, a little bit, kind of, sort of
    really: at all
    numb: cant feel, cannot feel, can not feel, no feeling, lost feeling, loss of feeling
    kill self: killing myself, killing himself, killing herself
    helped: responding to, responded to, respond to, responsive to
    not helped: unresponsive to
    responding: responding to me, responding to us, responding to anything, responding to voice
    unresponsive: unresponsive to voice, unresponsive to pain, unresponsive to me
    lot: nonstop, non stop
    lot: a lot, lots, loads, all the time, constantly
    breathless: shortness of breath, short of breath, out of breath
""")

# Words that mean the same.
SAME = _table("""
    pain: pains, painful, ache, aches, aching, ached, hurt, hurts, hurting, sore, soreness, killing
    belly: tummy, stomach, abdomen, abdominal, abdo, abd, gut, guts
    swell: swollen, swelling, swelled, swells, swellings, puffy, puffiness
    blood: bleed, bleeds, bleeding, bled, bloody
    urine: pee, pees, peeing, peed, wee, wees, weeing, weed, urinate, urinates, urinating, urinated
    urine: urination, urinary, piss, pissing, micturition
    stool: stools, poo, poos, pooing, pooed, poop, poops, pooping, pooped, faeces, feces, defecation
    vomit: puke, puked, puking, barf, barfing, emesis, spewing
    diarrhoea: diarrhea, diarrheal
    itch: itchy, itching, itches, itchiness, pruritic, pruritus
    severe: severely, terrible, terribly, awful, intense, extreme, extremely, horrible, horrendous
    trouble: difficulty, difficulties, difficult, problem, problems, issue, issues, troubles
    barely: hardly, scarcely
    lose: lost, loss, losing, loses
    fast: rapid, rapidly, quick, quickly, faster, racing, races
    sudden: suddenly, abrupt, abruptly
    breath: breathe, breathes, breathing, breaths
    vision: sight, eyesight, visual
    blur: blurry, blurred, blurring, blurriness
    lump: lumps, mass, bulge
    foot: feet
    tooth: teeth
    calf: calves
    face: facial
    nose: nasal
    vagina: vaginal
    testicle: testicles, testicular, testis, testes, scrotum, scrotal, balls
    bottom: bum, butt, backside
    nappy: nappies, diaper, diapers
    pill: pills, tablet, tablets, capsules, meds, medication, medications, medicine, medicines
    grey: gray
    red: redness, reddish, reddened, erythematous
    yellow: yellowish, yellowing, yellowed
    green: greenish
    blue: bluish
    purple: purplish
    sweat: sweaty
    tingle: tingly, tingling, tingles
    droop: droopy
    smell: smelly, odor, odour, smells, smelling
    pregnant: pregnancy
    take: taking, takes
    took: took, taken
    fall: fell, fallen
    bite: bitten, bites
    wake: woke, woken, waking, wakes, awaken
    ate: ate, eaten
    drank: drank, drunk
    swallowed: swallowed
    sleep: slept
    worse: worsens, worsening, worsened
    radiate: radiate, radiates, radiating, radiated, radiation
    near: nearly, almost
    self: myself, himself, herself, themselves, yourself
    burning: burning, burns
    stinging: stinging, stings
    faint: faint
    fainted: fainted, fainting, faints
    inhaler: inhaler, inhalers
    contractions: contractions
    confused: confused, confusion
    discharge: discharge, discharging
    numb: numb, numbness
    cramp: crampy
    not: non
    wheeze: wheezy, whistly, wheezing, wheezes
    ooze: oozy, oozing
    scab: scabby, scabs
    period: periods, menses
    tender: tender, tenderness
    weak: weak, weakness, weaker
    eyelid: eyelids, lid, lids
    inhaler: albuterol, salbutamol, ventolin, puffer, reliever, nebuliser, nebulizer, nebs
    oedema: edema
    tumour: tumor
    colour: color, colored, coloured, colors, colours
    stuffy: stuffed
""")

# A word that also counts as a broader one: "took 20 paracetamol" is "took 20 pills".
KINDS = _table("""
    pill: paracetamol, acetaminophen, tylenol, panadol, ibuprofen, advil, nurofen, aspirin, naproxen, codeine
    pill: painkillers, xanax, valium, diazepam, antidepressants, sertraline, amitriptyline, oxycodone
    pill: tramadol, morphine, percocet, vicodin, benadryl, nyquil, zopiclone, ambien, warfarin, calpol
    chemical: bleach, antifreeze, detergent, cleaner, pesticide, weedkiller, paraffin, kerosene, petrol
    chemical: gasoline, ammonia, solvent, disinfectant, lye, poison
    belly: epigastric, quadrant, pelvic, rlq, llq, ruq
    pain: discomfort, tender, tenderness, throbbing, stabbing, cramps, cramping, twinge, twinges, agony
    spread: radiate, radiates, radiating, radiated, radiation
    head: forehead, skull, temple
    noise: sound, squeak, squeaking, whistle
    tropics: africa, nigeria, ghana, kenya, uganda, tanzania, cameroon, gambia, sudan, congo, leone, liberia
    tropics: senegal, mali, malawi, mozambique, zambia, zimbabwe, ethiopia, somalia, rwanda, angola, guinea
    tropics: madagascar, india, pakistan, bangladesh, myanmar, thailand, cambodia, laos, vietnam, indonesia
    tropics: papua, philippines, haiti, amazon, peru, colombia, venezuela, brazil, guyana, honduras, tropical
    arm: forearm
    take: took, taken
    eat: ate, eaten
    drink: drank, drunk
    swallow: swallowed
    seizure: fits, convulsion, convulsions
    chest: substernal, retrosternal, sternum, breastbone
""")

# These are not what their stems are.
UNSTEMMED = _words("""
    sores spotting fitting fit fits tearing piles sobbing hives runs discharged cutting
    blinding blinds stroking stroked winded guarding tripped seizing hacking charred ticking tire tires
    limping burns boiling lately
""")

STOPWORDS = _words("""
    a an the i im ive id me my mine we our you your he hes him his she shes her hers it its they theyre them
    their this that thats these those there theres is am are was were be been being has have had having do
    does did doing will would can could may might should of in on at to for from by as into onto about
    feel feels feeling felt get gets getting got gotten go goes going gone went seem seems look looks looking
    looked some any very really quite so too rather pretty when whenever while if which who what where how s
    de la le el du des der upon during whose 了 有 的 我
""")

# A phrase that opens with one of these needs it: "going to faint" has not fainted.
TELLING_OPENERS = _words("had having was been being going might about feel felt feeling")

TENSES = _table("""
    feel: feels, feeling, felt
    go: goes, going, gone, went
    look: looks, looking, looked
    had: has, have, got, ive
""")

# Words that may sit anywhere and need no explaining when they are left over.
FILLER = _words("""
    now today tonight yesterday morning evening afternoon night last past since ago still again already
    recently lately start started starts began begun keep keeps kept bad badly mild slight slightly severe
    much more lot little few couple several other else new onset think maybe probably possibly perhaps like
    just only even ever well otherwise please help hi hello doctor patient pt present presents presented
    presenting complain complains complaining complaint report reports reported say says said notice noticed
    develop developed experience experiencing suffer suffering symptom symptoms sign signs history known
    associated real obvious significant recent current currently left right both side up all one time times
    day days week weeks month months hour hours year years old come came comes bit around over after
    actually take took x c o than usual found healthy most twice once room clinic office department emergency
""")

# Nor do these, though they keep the words of a phrase apart.
UNREMARKABLE = _words("""
    high low upper lower small large big constant steady acute chronic moderate gradual gradually progressive
    progressively worse worsening increasing increased persistent intermittent repeated bilateral sided dull
    sharp clear exam examination physical shows show reveals reveal noted note brought seen visit evaluation
    vital vitals normal unremarkable positive previously previous prior medical include including follows
    following followed describe describes described state states beats breaths per minute min bpm mmhg air
    episode episodes approximately dry round tiny vague central generalised generalized first stuff
    student resident primary care physician urgent anything ago
""")
# Between the words of a phrase, these undo it: "weight loss despite a good appetite".
REASSURING = _words("good normal normally fine ok okay despite")
PARTICLES = _words("down out off")
INTENTS = _words("want wish plan telling know")  # a phrase with one of these takes no gaps
ORDERED = INTENTS | _words("took ate drank swallowed")  # "took ibuprofen all day" has not taken it all
LINKS = _words("today now up around over only reading measured")  # between a measure's name and its number
OPENS_PHRASE = _words("a an of has have had with is was")
CLOSES_PHRASE = _words("while when since after for that which during on at")

BODY = _words("""
    head face eye ear nose mouth lip tongue tooth jaw throat neck shoulder arm elbow wrist hand finger thumb
    chest rib breast back belly groin hip leg thigh knee calf shin ankle foot heel toe testicle temple body
""")

SIDES = _words("left right side sided upper lower low top bottom")

NEGATORS = _words("no not never without denies")
# After a negator, these show that it is not the finding that is denied: "won't stop", "no better".
NOT_DENIALS = _words("""
    stop stopped stopping help helps helped helping better improve improved improving improvement relief
    relieve relieved ease eased easing away shift settle settling work working worked respond responding
    such so this well good right great change rid shake believe understand
""")
# These may stand between a negator and what it denies: "no obvious signs of fever".
TRANSPARENT = _words("""
    sign signs evidence history real obvious recent other known think ever noticed experienced experiencing
    reported associated significant seen take taking complain complaints actually currently more further
""")
# And these between a phrase's own negator and its next word: "hasn't really been eating".
AUXILIARY = _words("been be really very even had have felt feel a any my her his get go to so seem the")
# "No urine" is a finding, but "no urine problems" is not.
TOPICS = _words(
    "symptom symptoms trouble change changes complaint complaints concern concerns pain infection dysfunction"
)
ABSENT = _words("no none absent negative denies")
TESTS = _words("test tests testing result sign")
PASSED = _words("gone resolved stopped cleared settled normal fine ok okay")
ONGOING = _words("since started began now today again sudden suddenly")
NEW_STATEMENT = _words("has have is got reports presents presenting presented comes complains who endorses")
REPORTING = _words("says said reports reported noticed notes states thinks found brings brought tells")

SENTENCE_ENDS = _words(". ; ! ? 。 ；") | {"\n"}
CLAUSE_ENDS = _words("but because")
JOINS = _words(", and or with / ( ) - – — 、 ，")

SELF = _words("i im ive")
NEW_CLAUSE = SELF | _words("he hes she shes it its just only now since despite after")
FEMALE = _words("""
    female woman lady girl daughter wife mother mum mom mummy sister grandmother grandma gran granny nan
    aunt niece girlfriend granddaughter
""")
MALE = _words("""
    male man gentleman boy son husband father dad daddy brother grandfather grandpa grandad uncle nephew
    boyfriend grandson
""")
OTHERS = (FEMALE | MALE | _words("partner friend flatmate roommate colleague cousin parents kids")) - _words(
    "female woman lady girl male man gentleman boy"
)
PRONOUNS = _table("male: he, hes, his, him\nfemale: she, shes, her")
CHILDREN = _words("baby child kid toddler infant newborn")

NUMBERS = {
    word: float(value)
    for value, word in enumerate(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"], 1
    )
} | {
    "fifteen": 15.0,
    "twenty": 20.0,
    "thirty": 30.0,
    "forty": 40.0,
    "fifty": 50.0,
    "sixty": 60.0,
    "dozen": 12.0,
    "couple": 2.0,
    "few": 3.0,
}

DAYS = {
    form: days
    for forms, days in {
        "minute minutes min mins": 1 / 1440,
        "hour hours hr hrs h": 1 / 24,
        "day days d": 1.0,
        "week weeks wk wks": 7.0,
        "fortnight": 14.0,
        "month months mo mos mth mths": 365.25 / 12,
        "year years yr yrs": 365.25,
    }.items()
    for form in forms.split()
}
SINCE = {"yesterday": 1.0, "last night": 0.5, "this morning": 0.25, "last week": 7.0, "last month": 30.0}

ANSWERS = _table("""
    yes: y, yes, yeah, yep, yup, true, a bit, a little, sometimes, i think so, i do, i have, i am, it is
    no: n, no, nope, none, false, not really, not at all, never, i dont think so, neither, none of these
    unknown: ?, d, dk, idk, dont know, i dont know, do not know, not sure, unsure, unknown, no idea, maybe
    unknown: skip
""")
