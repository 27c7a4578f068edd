# English words, by concept (see concepts.yaml and docs/lexicon.md).
# Commas separate phrases. (a|b) is a choice and (a|) is optional. Case, spaces and hyphens don't matter.
# A key with several concepts gives them all. The longest phrase wins. ...itis is any other word with that ending.

# Layout
stop: [".", "!", period, full stop, new paragraph, new line, next paragraph, next line]
semicolon: [";"]
bar: ["|"]
question: ["?"]
comma: [",", comma, "•"]
arrow: →
colon: [":", "=", colon]
past colon: "then:"
dash: ["-"]
open: ["(", "[", "{"]
close: [")", "]", "}"]
findings: findings, finding, (ultrasound|sonographic|us|usg|imaging) findings
description: >-
  narrative, report, description, observations, result, results, body, details, detail, data, discussion,
  supporting (detail|details|findings)
impression: >-
  impression, impressions, conclusion, conclusions, in (summary|conclusion),
  (final|overall|sonographic|ultrasound|radiological|diagnostic) (impression|diagnosis|assessment), conclusion first
opinion: opinion, imp, summary, comment, comments, assessment, interpretation, diagnosis, dx, judgement, judgment
addendum: addendum, amendment, erratum, (amended|corrected) report
history_heading: >-
  history, hx, ind, indication, indications, clinical, comparison, comparisons, referral, request, complaint,
  complaints,
  clinical (history|notes|note|details|information|info|indication|indications|question|data|diagnosis|context|profile),
  reason for (the|) (study|exam|examination|referral|scan|visit|request), reason, chief complaint, pmh,
  past medical history, anamnesis, clinical presentation, background history, presenting complaint, relevant history,
  patient history
legend: >-
  legend, key, reference, references, footnote, disclaimer, appendix, key to (the|) (categories|scores|scoring),
  (scoring|category|classification|risk|management) (reference|key|guide|legend|system|criteria|guidelines),
  (acr|) (ti rads|o rads) (us|) (recommendations|guidelines|reference|key|legend|categories|criteria|chart|guide|risk categories|management),
  for reference, guideline, guidelines, reference (table|guide|key|chart|only),
  for (guidance|information|reference) only, teaching note, (recall|referral|follow up) rules, (standard|) footer,
  (departmental|local|department) policy, how to read (this|your|the) report
other_heading: technique, exam, examination, procedure, study, protocol, method

# Function words
and: [and, "&", "+", plus, as well as, along with, together with]
or: [or, nor, "/", vs, vs., versus, and/or]
but: >-
  but, however, whereas, while, whilst, although, though, except, other than, otherwise, which, that is, that has,
  aside from, yet, despite, because, so, where, when, besides, whose
with: [with, w/, having, (characterized|characterised) by, accompanied by, associated with]
with alike: with (the same|similar|identical) (features|characteristics)
within: >-
  containing, contains, contained, contain, holds, holding, harbouring, harboring, harbours, harbors, including,
  bearing, within (it|which|this), inside (it|which), in it, filled with, studded with,
  within the (cyst|lesion|mass|nodule), includes, include, included, incl, incl., harboured, harbored, peppered with,
  speckled with, riddled with, scattered with, held
prep: in, at, on, of, over, within, inside, into, along, throughout, for, through, involving, involves, under
removed prep: (taken|cut) off
from: from, compared (with|to), (as|) against
to: [to, "~"]
located: >-
  located, situated, location, site, side, laterality, localized, localised, sits, lies, lying, occupying, occupies,
  occupied, replacing, replaces, replaced,
  (arising|arises|arose|arise|originating|originates|originate|originated) (from|in), centered, centred, position,
  belonging to, belongs to, (comes|coming|came) from, localization, localisation, in the projection of, sited,
  positioned, (dependent|depending) (of|on) the, at the expense of, in place of, effacing, effaced,
  (pedicle|stalk) (leads|leading|runs) to, (traced|trace it|traceable) to, takes the place of,
  (had|has|have) been (completely|entirely|largely|) (replaced|occupied)
located colon: ["origin:", "side of origin:"]
near: >-
  near, beside, between, around, surrounding, toward, towards, than, (relative|compared|comparable) to the,
  compared with the, (medial|lateral|anterior|related|attached|adherent|similar|cranial|cephalad) to, in front of,
  (displacing|displaces|displaced), (pushing|pushes|pushed), (compressing|compresses|compressed),
  (deviating|deviates|deviated), indenting, indents, encasing,
  (extending|extends|extended|extension|reaching|reaches|reached) (up|down|) (to|into|towards|toward), mass effect on,
  (engulfs|engulfing|engulfed|wraps|wrapping|encases|enveloping|envelops|surrounds|entrapping) (around|),
  (not|cannot be|could not be|not be|) (clearly|) (distinguished|distinguishable|differentiated) from,
  (inseparable|indistinguishable) from,
  (displaced|pushed|deviated|shifted) (a little|slightly|mildly|) (to the|towards the|toward the) (right|left),
  (projects|projecting|protrudes|protruding) into the (left|right), (joined|connected) to,
  (tipped|tilted|pulled|drawn) (to the|towards the) (right|left), alongside
outside: >-
  behind, below, beneath, above, outside, (posterior|inferior|superior|deep|caudal|external|dorsal) to,
  (separate|separately|separated|distinct|apart|away|independent|separable) (from|of),
  (dorsally|caudally|cranially|posteriorly|inferiorly) (of|to|from), of (retrosternal|substernal) extension
host: >-
  (projects|projecting|arises|arising|protrudes|protruding|arose|projected) (from|into) the (inner|) (wall|lumen|cavity) of,
  (on|along|in) the (inner|) wall of, (lies|sits|is seen) within a,
  (occupies|occupying|forms|forming|is|fills) (the lower|the upper|a|) (part|half|portion) of a,
  (arises|arising|projects|projecting|protrudes|protruding) from (a|an|the) (irregular|thick|thickened|) (septum|septation) of,
  (lines|lining) (part of|) the (inner|) wall of
is: >-
  is, are, were, be, been, being, appears, appear, appeared, looks, look, looked, remains, remain, remained, seems,
  has, have, had
was: was
shows: >-
  shows, show, showed, shown, showing, demonstrates, demonstrate, demonstrated, demonstrating, reveals, reveal,
  revealed, revealing, there (is|are|was|were), seen, noted, identified, found, detected, visualized, visualised,
  observed, evident, depicted, depicts, exhibits, exhibited, exhibiting, displays, displayed, displaying, presence of,
  disclosed, confirmed, confirms, indicated, says, appreciated, visible, redemonstrated, featured, documented,
  discovered, presented, presenting, presents, reported, objectified, highlighted, evidenced, e/o, evidence of,
  encountered, recognized, recognised, spotted, picked up, coded, pointed out, can see, writes,
  they (found|saw|said|noticed), carried, carries, bears, explored, individualised, individualized, uncovered,
  unveiled, detects, notable for, remarkable for
measures: >-
  measures, measure, measured, measuring, msg, msg., meas, meas., size, sized, sizes, diameter, diameters, dimension,
  dimensions, measurement, measurements,
  (maximum|maximal|max|max.|largest|greatest|longest) (size|diameter|dimension|dimensions|axis|extent|measurement),
  up to, spanning, spans, in (size|diameter), in (greatest|maximum|maximal|largest) (dimension|diameter), dia, dia.,
  diam, diam., at its widest, (largest|greatest|max|maximum) diam
a: a, an
history a: (felt|palpated) (a|an)
the: >-
  the, this, these, that, those, said, aforementioned, known, index, same, its, their, her, his, my,
  (previously|earlier|already|above) (seen|described|noted|identified|reported|demonstrated|known|visualized|visualised|mentioned|documented),
  the correlate
another: >-
  another, additional, additionally, (a|one) (second|third|fourth|further|separate|new|smaller|adjacent),
  other, further, in addition, also (seen|noted|present|identified),
  (adjacent|next|medial|lateral|inferior|superior|anterior|posterior) to (it|this),
  (beside|below|above|behind) (it|this)
some: some, some of (the|them|these|which), remaining, remainder, rest of, elsewhere
one: one, single, solitary
two: two, a pair of, twin
three: three
four: four
five: five
six: six
seven: seven
eight: eight
nine: nine
ten: ten
many: >-
  multiple, several, numerous, many, few, a few, innumerable, a number of, multi, eleven, twelve, thirteen, fourteen,
  fifteen, twenty, a dozen, dozens of, countless, a couple of
roman_1: i, ⅰ
roman_2: ii, ⅱ
roman_3: iii, ⅲ
roman_4: iv, ⅳ
roman_4 subcategory: iva, ivb, ivc, (ⅳ)(a|b|c)
roman_5: v, ⅴ
roman_6: vi, ⅵ
letter: §
circled: ①, ②, ③, ④, ⑤, ⑥, ⑦, ⑧, ⑨
largest: >-
  (the|) (largest|larger|biggest|bigger|dominant|main|most suspicious) (one|of which|of these|of them|of the two|),
  the major, the (highest|tallest), the taller (one|of the two), the taller
smaller: (the|) (smallest|smaller) (one|of the two|), the other (one|), the remaining one
one_of: one of (the|them|these|which), one (is|measures|measuring|in|on|at), another one
all: >-
  both, all, each, all (two|three|four|five), (both|all|each) of (the|them|these|which), they, the two,
  (in|within) either (lesion|nodule|cyst|mass|one)
all neither: >-
  neither (one|of them|of the two|) (is|has|shows|gives|casts|harbors|contains|demonstrates|had|showed|was|exhibits),
  none (of them|of these|) (is|has|shows|show|contains|have|are),
  neither (lesion|nodule|cyst|mass) (is|has|had|shows|showed|contains|was|demonstrates),
  neither (one|of them|of the two|lesion|nodule|cyst|mass|) (contained|demonstrated|exhibited|displayed|harbored|harboured|harbours|displays|exhibits|holds),
  (neither|none) of which (is|has|had|shows|showed|contains|contained|was|demonstrated|)
first: (the|) first, the former
second: (the|) second
third: (the|) third
first_two: the first two
last_two: (the|) (latter|last) two
last: the (latter|last)
others: the other (two|three), the others
it: it, (this|that) one
respectively: respectively, in that order, in turn, resp.
unknown_composition: nor can (the|its|) composition
unknown_echogenicity: nor can (the|its|) echogenicity
alike: has the same (features|composition and echogenicity)
another alike: (a|one) similar
distance: distance (from|to|of), (lies|located|situated|) at a (distance|depth) of

# Negation, doubt and time
no: >-
  no, without, w/o, nil, neither, denies, lacks, lacking, lacked, lack of, absence of, free (of|from), devoid of,
  negative for, never, no (evidence|e/o|sign|signs|features|suggestion) (of|for|), nothing,
  (not|n't) (show|contain|demonstrate|have|reveal|exhibit|see|identify|associated with|accompanied by),
  (does|did|do) not, rather than, instead of, failed to (show|reveal|demonstrate), (doesn|didn|don) ' t, mimics,
  mimicking, mimic, simulating, simulates, not (typical|classic|characteristic|diagnostic|suggestive) (for|of),
  not (consistent|compatible|in keeping) with, atypical for, (no|without) (typical|classic) (features|appearance) of,
  sans, (lacks|without) the (typical|classic|) (features|appearance) of
and no: nor (was|is|were|are) there, nor (does|did) it
not: not, non, isn ' t
ticked: ["☑", "☒", "✓", "✔", "■", "√"]
unticked: ["☐"]
absent: absent, none, negative, neg, ⊖, false, excluded, ruled out, (is|are|was|were) lacking, zero
not_found: >-
  (not|none) (seen|identified|present|noted|detected|demonstrated|evident|appreciated|observed|found|apparent|shown|visible|elicited|demonstrable|detectable),
  (cannot|could not|can not|couldn ' t) be (confirmed|found|demonstrated|detected|appreciated|elicited),
  not (coded|encountered|recognized|recognised|confirmed|found|obtained|registered|recorded|discerned),
  not (appreciable|discernible|recognizable|recognisable|perceptible|detected|depicted|evidenced|objectified|revealed|documented|visualizable)
present: present, yes, positive, ⊕
is possible: (is|are) (equivocal|questionable) for
possible: >-
  possible, possibly, questionable, questionably, equivocal, perhaps, doubtful, query, suspected, suspicion of,
  question of, may (be|have|contain), might (be|have), could be, concern for, concerning for, suggestion of,
  (suspicious|worrisome) for, as (if|though), appears to, seems to, queried,
  (equivocal|indeterminate|questionable) for
probable: (is|are) (possible|suspected|questioned|equivocal|questionable), may be present
not_excluded: >-
  (cannot|can not|can ' t|could not) be (entirely|completely|totally|definitely|confidently|fully|) (excluded|ruled out),
  not (entirely|completely|) (excluded|ruled out),
  (cannot|can not|can ' t|could not|difficult to|unable to) (entirely|completely|) (exclude|rule out), r/o,
  (to|) rule out
unlikely: unlikely, less likely, less (probable|favored|favoured)
suggests possible: (may|could|might) (represent|reflect), may or may not (be|represent)
suggests: >-
  suggesting, suggests, suggested, suggest, suggestive of, s/o, f/s/o, c/w, (consistent|compatible|in keeping) with,
  likely, most likely, probably, probable, presumed, presumably, (representing|represents|represent),
  in (favor|favour) of, favoring, favouring, favored, favoured, favor, favour,
  (typical|characteristic|diagnostic|indicative|classic) (of|for), reflecting, indicating, i.e., d/d, ddx,
  differential, differentials, differential (diagnosis|diagnoses), thought to be,
  (appearances|features) (of|are those of), interpreted as, diagnosed as, namely
past: >-
  previously, previous, prior, formerly, earlier, before, ago,
  last (year|scan|exam|study|time|month|visit|examination|ultrasound), originally, initially, baseline, prev, prev.,
  used to, at that time, old, in the (remote|) past, preliminary (examination|study),
  (initial|outside|first) (study|scan|examination|exam) (showed|reported|described), reportedly,
  (in|since) (january|february|march|april|june|july|august|september|october|november|december), had been,
  pre (ablation|treatment|procedure), preoperatively, pre operative (size|diameter), at diagnosis,
  last (spring|summer|autumn|fall|winter|january|february|march|april|june|july|august|september|october|november|december),
  (doctor|gp|physician|surgeon) (estimated|felt|palpated), outside report, was then, last round,
  in (her|his|my) (teens|twenties|thirties|forties|youth|childhood), as a (child|teenager), in (childhood|infancy),
  (referring|outside|another|other|local|external) (center|centre|hospital|clinic|institution|facility|radiologist|scan|study|ultrasound) (had|) (described|reported|diagnosed|found|called|measured),
  when last (imaged|scanned|seen|examined), when it (was|measured),
  the last (visit|scan|exam|examination|study|time|ultrasound|check|review), having been,
  in (spring|summer|autumn|winter), (reported|diagnosed|measured) elsewhere, at (enrollment|enrolment|entry)
years past: (year|years) back
months past: (month|months) back
days past: (week|weeks|days) back
history: >-
  history of, h/o, hx of, medical history, family history, known case of, k/c/o, referred for, evaluate for,
  evaluation of, my (sister|mother|mum|mom|aunt|father|brother|friend|grandmother|cousin), operated (for|on),
  review of, (follow up|f/u|surveillance|recheck|reassessment) of, f/u, assess for, complains of, complaining of,
  i (have|) (read|heard|googled), antecedent of, antecedents of, queries,
  (pcp|gp|clinician|referrer) (felt|palpated|suspects|suspected|noticed|found), your story so far,
  a (friend|colleague|coworker|neighbour|neighbor|cousin) (of mine|) had
now: >-
  now, today, currently, current, presently, this (time|study|exam|scan|examination), at present, correction,
  sorry i mean, (has|have) become, became, actual (examination|exam|study), this (round|visit)
changed from: enlarged from, (up|down) from, (has|had|have) gone from
changed: >-
  increased, decreased, grown, grew, shrunk, reduced, increase, decrease, growth, upgraded, downgraded, changed,
  shrunken, shrank, enlarged to, grows, regressed, progressed, (has|had|have) gone (up|down)
resolved: >-
  resolved, disappeared, resolution of,
  no longer (seen|visible|identified|present|visualized|visualised|evident|demonstrated),
  not (redemonstrated|reproduced|seen today|seen again), involuted, (has|had|have) gone, disappearance, vanished,
  regressed completely, completely regressed, is gone, has cleared, gone, went away, (yet|fully) resolved,
  no longer (demonstrable|detectable|apparent|appreciated|identifiable|discernible|detected|found)
advice: >-
  recommend, recommended, recommends, recommendation, recommendations, advise, advised, advice, adv, consider, should,
  warrants, warrant, warranted, please, kindly, correlate, rescan, plan, refer,
  suggest (follow up|f/u|fna|fnac|mri|repeat|biopsy|us guided|routine|review|correlation), management,
  (follow up|f/u|repeat) in, (meets|meet) (the|) (criteria|threshold), needs, need, requires, require, is indicated
rule: >-
  if, threshold, thresholds, criteria, cutoff, cut off, not (itemized|itemised), number of nodules,
  total (number of|) nodules, not described below, features include, (are|is) scored (on|by), sru,
  points (accrue|are given|are awarded|are assigned|are added) for, lookup, omitted from, not listed,
  (biopsy|size|fna|sampling) (limit|mark), unlisted, count of
ultrasound: >-
  ultrasound, ultrasounds, ultrasonography, ultrasonographic, ultrasonogram, ultrasonic, sonography, sonogram,
  sonographic, sonographically, us, u/s, usg, uss, tvs, tvus, tvu, tas, echography, transvaginal, endovaginal,
  transabdominal, doppler, cdfi, sono, (gray|grey) scale, b mode, cdi, sonar, (ultrasound|sonographic) correlate,
  sonograms, ...sonography, ...sonogram, ...sonographic, ecography, echographic, echogram
now ultrasound: >-
  (repeat|follow up|control|subsequent|today ' s|current) (pelvic|thyroid|transvaginal|) (ultrasound|scan|us|sonography|ultrasonography)
other_modality: >-
  ct, cect, mri, pet, computed tomography, computerized tomography, magnetic resonance, scintigraphy, x ray,
  radiograph, mammogram, mammography, laparoscopy, laparotomy, intraoperatively,
  (gross|macroscopic|physical|bimanual|clinical) examination, grossly, macroscopically, specimen, palpation,
  on examination, cta, mra, spect, pet (/|) ct, ct scan, (resected|excised) (tumor|tumour|mass|nodule|cyst),
  radiographs, tomography, scintigram, scintiscan, angiogram, angiography, ...scopy, cut (section|surface), autopsy,
  o/e,
  (abdominal|pelvic|vaginal|local|gynecological|gynaecological|gynecologic|neck|per abdomen|per abdominal|per vaginal|systemic) examination (there|revealed|showed|found|disclosed),
  (gynecological|gynaecological|gynecologic) examination:, (at|during) (surgery|operation),
  mr (imaging|scan|pelvis|neck|images|study|examination|showed|shows|revealed), (pelvic|neck|abdominal) mr
prep other_modality: (was|were) (palpable|palpated|felt), on mr
density: >-
  hypodense, hyperdense, isodense, hypoattenuating, hyperattenuating, low attenuation, hypointense, hyperintense,
  t1 weighted, t2 weighted, hounsfield, fdg avid

# Places
prep pelvis left: (to|on) the left (side|) of the (uterus|uterine fundus|uterine body)
prep pelvis right: (to|on) the right (side|) of the (uterus|uterine fundus|uterine body)
left: left, lt, lt., l, left sided, (left|lt) side
it left: (slightly|just|) (to the|) left of (the|) midline, to its left
right: right, rt, rt., r, right sided, (right|rt) side
it right: (slightly|just|) (to the|) right of (the|) midline, to its right
isthmus lobe: >-
  isthmus, isthmic, (left|right) (side of the|aspect of the|paramedian|) isthmus,
  isthmus (on the|to the|) (left|right) (of midline|side), isth
contralateral lobe: the other lobe, remaining lobe
left lobe: left (lobe|) (near|at the junction with|at its junction with|adjacent to) the isthmus, ltl, ll
right lobe: right (lobe|) (near|at the junction with|at its junction with|adjacent to) the isthmus, rtl, rl
bilateral: bilateral, bilaterally, b/l, bil, bil., (both|either|each) (sides|side)
prep pelvis bilateral: on (either|each|both) (side|sides) of the uterus
bilateral lobe: (both|each|either) (lobes|lobe)
bilateral ovary: >-
  (both|each|either) (ovaries|ovary|adnexa|adnexae|adnexal regions), ovaries,
  uterus and (both|the|) (ovaries|adnexa|adnexae)
contralateral ovary: the other ovary
bilateral ovary no: neither (ovary|adnexa|adnexum) (harbors|harbours|contains|holds|shows|has|demonstrates|)
bilateral lobe no: neither lobe (harbors|harbours|contains|holds|shows|has|demonstrates)
contralateral: contralateral, opposite, other side, the other side, contralaterally
upper: upper, superior, cranial, (upper|superior) (pole|third|portion|part|aspect), sup
near upper: (below|beneath|inferior to|caudal to) (the|its) upper pole
mid: mid, middle, interpolar, midpole, midportion, (mid|middle) (pole|third|portion|part|zone|aspect), midgland
lower: lower, inferior, caudal, (lower|inferior) (pole|third|portion|part|aspect), inf, basal third
near lower: (above|superior to|cranial to) (the|its) lower pole
thyroid: >-
  thyroid, thyroidal, intrathyroidal, thyroid (gland|lobe|lobes|bed), hemithyroid, goiter, goitre, mng, thyroiditis,
  multinodular (goiter|goitre)
bilateral lobe thyroid: (both|each|either) thyroid (lobes|lobe), (both|each|either) (lobes|lobe) of (the|) thyroid
lobe: lobe, lobes, remnant
gland: gland, parenchyma, parenchymal, background, (thyroid|glandular|background) (parenchyma|echotexture|tissue)
ovary: >-
  ovary, ovarian, adnexa, adnexal, adnexae, adnexum, adnex, adenexa, adenexal, adnexia, intraovarian, fallopian tube,
  tubal, tubo ovarian, ov, ovarium, (ovary|ovarian size) (including|incl|inclusive of) (the|) (lesion|cyst|mass),
  adnexium, gonad, gonadal, ovary incl. (the|) (lesion|cyst|mass)
right ovary: ro, rov
left ovary: lo, lov
pelvis: >-
  pelvis, pelvic, abdominopelvic, abdomino pelvic, hemipelvis, iliac fossa, lower (abdomen|abdominal|quadrant),
  pelvi abdominal, retrouterine, (latero|para|supra|juxta|extra) uterine
pouch: pod, pouch of douglas, douglas, douglas pouch, cul de sac, rectouterine (pouch|space), cds, p.o.d, p.o.d.
abdomen: >-
  abdomen, abdominal, (morison|morrison|morisons|morrisons) (' s|) (pouch|), paracolic (gutter|gutters), gutters,
  flanks, perihepatic, perisplenic, subphrenic, hepatorenal, subhepatic, subdiaphragmatic, peritoneal cavity,
  upper (quadrant|quadrants|abdomen), (around|round|surrounding) the (liver|spleen),
  (above|beyond|over) the (level of the|) (uterine|) (fundus|uterus|pelvis),
  between (the|) (bowel loops|loops of bowel), interloop, all four quadrants,
  (surrounds|surrounding|bathes|outlines) the (liver|spleen), surrounded the (liver|spleen)
peritoneum: >-
  peritoneum, peritoneal, omentum, omental, serosal, mesenteric, (bladder|uterine|vesical|diaphragmatic) peritoneum,
  pelvic peritoneum
fluid: >-
  free (pelvic|peritoneal|intraperitoneal|) fluid, (pelvic|peritoneal|physiologic|physiological) fluid, effusion, ff,
  (amount|volume|trace) of fluid, trace fluid, fluid (in|within|is seen in|is present in|is noted in|around) (the|),
  hemoperitoneum, haemoperitoneum, free liquid, effusions, (streak|sliver|rim|film|pool|pocket) of (free|) fluid
fluid abdomen: fluid (around|round|surrounding) the (liver|spleen)
fluid ascites: ascites, ascitis, ascitic (fluid|), acites, gross ascites, ascities
peritoneum peritoneal_nodules: >-
  (peritoneal|omental|serosal) (nodule|nodules|nodularity|implant|implants|deposit|deposits|thickening|carcinomatosis|disease|metastases|metastasis|seeding|masses|cake|caking),
  carcinomatosis, peritoneal (dissemination|spread|involvement|studding|seedlings|lesions|plaques), nodular deposits
node: >-
  nodes, lymph (node|nodes), ln, lns, lad, lymphadenopathy, lymphadenopathies, adenopathy, adenopathies, nodal,
  cervical chain, cervical chains, jugulodigastric, supraclavicular,
  (level|levels) (i|ii|iii|iv|v|vi|vii|iia|iib|va|vb), lateral neck, central compartment, lap, jugular (chain|chains),
  l.n, l.ns, l.n., l.ns.
node_or_nodule: node
uterus: >-
  uterus, uterine, womb, myometrium, myometrial, endometrium, endometrial, cervix, endocervical,
  cervical (canal|mass|cyst|cysts|lesion), fundus, fundal, intramural, subserosal, subserous, submucosal, submucous,
  vagina, vaginal, intrauterine, iud, iucd, iup, adenomyosis, adenomyoma, myoma, myomas, fibroid, fibroids, leiomyoma,
  leiomyomas, leiomyomata, nabothian (cyst|cysts|follicle|follicles|), polyp, polyps, (gestational|yolk) sac, fetal,
  fetus, foetus, crl, embryo, placenta, et, em, bladder, ut, m echo, uterine (fundus|body|corpus),
  (left|right) side of the (uterus|uterine fundus), (caesarean|cesarean|c section) scar, crown rump length, myomata,
  myomatous, endo, subchorionic (collection|hematoma|haematoma|hemorrhage|haemorrhage|), my lining,
  the lining (was|is) fine
elsewhere: >-
  breast, breasts, axilla, axillary, kidney, kidneys, renal, spleen, splenic, pancreas, pancreatic, gallbladder,
  gall bladder, bile duct, adrenal, testis, testicle, testicular, scrotum, scrotal, heart, cardiac, aorta,
  appendix vermiformis, hydronephrosis, appendicitis, plaque, plaques, adrenals, ureter, ureters, pituitary, stomach,
  gastric, colon, colonic, duodenum, rectal, rectum, pleural, pleura, pericardial, mediastinum, tibia, femur, vertebra,
  vertebral, haemangioma, hemangioma, fibroadenoma, ileum
elsewhere lung: lung, lungs, pulmonary, brain, prostate
elsewhere liver: liver, hepatic
aside: >-
  parathyroid, parathyroids, parotid, parotids, submandibular, salivary,
  (parotid|submandibular|salivary|parathyroid) (gland|glands), carotid, carotids, jugular,
  thyroglossal (duct|) (cyst|), branchial (cleft|) (cyst|), subcutaneous, lipoma, thymus, skin, abdominal wall,
  bowel loop, jugulars, hyoid, needle, electrode, catheter, groin, inguinal, hernia, needles

# Lesions
nodule: >-
  nodule, nodual, nod, nodular (lesion|formation|image|mass|area|focus), incidentaloma, nodule no., nodulus,
  node like (lesion|formation|structure|area)
plural nodule: nodules, nodular (lesions|formations), micronodules, noduli
mass: >-
  mass, lesion, tumor, tumour, observation, formation, lump, sol, space occupying lesion, structure,
  focal (lesion|abnormality), collection, swelling, (lesion|mass|observation) no., neoformation, process, entity,
  counterpart
aside plural mass: extrathyroidal (nodules|masses|lesions)
aside mass: extrathyroidal (nodule|mass|lesion|structure)
thyroid malignant mass: papillary thyroid (carcinoma|cancer|microcarcinoma|neoplasm)
plural mass: masses, lesions, tumors, tumours, formations, structures, lumps
cystic mass: cyst, fluid collection, cystic (space|area) of
cystic plural mass: cysts
area: area, focus, region of, zone of, image of
anechoic area: (liquid|fluid) (dark|sonolucent) (area|areas|zone)
plural area: areas, regions of
follicle mass: follicle, (dominant|graafian|mature|leading|preovulatory|developing) follicle, follicular cyst
follicle plural mass: follicles, follicular cysts
corpus_luteum mass: >-
  corpus (luteum|luteal) (cyst|), luteal cyst, cl,
  (hemorrhagic|haemorrhagic|involuting|collapsing|collapsed) corpus (luteum|luteal)
hemorrhagic: hemorrhagic, haemorrhagic, hemorragic, haemorragic
hemorrhagic cystic mass: (hemorrhagic|haemorrhagic) corpus (luteum|luteal) cyst
dermoid mass: dermoid, teratoma, (mature|benign) (cystic|) teratoma, cystic teratoma
dermoid plural mass: dermoids, teratomas
endometrioma mass: endometrioma, (endometriotic|chocolate|endometriosis|endometrioid|endometrial ovarian) cyst
endometrioma plural mass: endometriomas, endometriomata, (endometriotic|chocolate) cysts
paraovarian ovary: paraovarian, parovarian, paratubal, fimbrial, para adnexal
peritoneal_inclusion mass: (peritoneal|) inclusion cyst, peritoneal pseudocyst, pseudocyst
hydrosalpinx mass: hydrosalpinx, hydrosalpynx
hydrosalpinx plural mass: hydrosalpinges
other_diagnosis mass: >-
  cystadenoma, cystadenofibroma, fibroma, fibrothecoma, thecoma, abscess, neoplasm, adenoma, pyosalpinx, hematosalpinx,
  haematosalpinx, immature teratoma, dysgerminoma, struma ovarii, borderline (ovarian|) (tumor|tumour|neoplasm),
  (brenner|krukenberg|granulosa cell|germ cell|stromal) (tumor|tumour), papillary (serous|) cystadenoma, lymphangioma,
  (tubo ovarian|) abscesses
other_diagnosis: krukenberg, atypical
malignant mass: >-
  carcinoma, cancer, cystadenocarcinoma, adenocarcinoma, ptc, lymphoma, microcarcinoma,
  papillary (serous|) (carcinoma|cancer|microcarcinoma|cystadenocarcinoma|neoplasm)
malignant: malignant, malignancy, metastasis, metastases, neoplastic, bethesda (vi|6)
benign: benign, bethesda (ii|2)
biopsy: >-
  (prior|previous|earlier|past) (biopsy|fna|fnac|cytology),
  (previously|already) (biopsied|sampled|aspirated for cytology), biopsied, biopsy proven,
  (status post|s/p) (fna|biopsy)
normal: >-
  normal, unremarkable, nad, wnl, within normal limits,
  no (significant|focal|obvious|sonographic|) (abnormality|abnormalities|pathology), nothing focal, quiescent,
  inactive, natural, n.p., healthy, inconspicuous,
  normal in size (,|) (shape|contour|) (,|) and (echotexture|echogenicity|appearance|morphology|echopattern), normally
normal_size: >-
  normal (in|) (size|volume|sized|dimensions), (size|volume) (is|) normal,
  normal (flow|vascularity|vascularization|blood flow|doppler|color flow|colour flow|perfusion|arterial)
removed: >-
  thyroidectomy, lobectomy, hemithyroidectomy, oophorectomy, salpingo oophorectomy, adnexectomy,
  surgically (absent|removed), removed, resected, taken out, excised, excision, removal, resection, extirpation, hemi,
  cut out, (taken|cut) away
bilateral removed ovary: bso, tah bso, bilateral (salpingo|) oophorectomy
partly_removed: (partial|subtotal) (thyroidectomy|lobectomy), cystectomy, ...ectomy
not_seen: >-
  not (well|clearly|) (visualized|visualised|imaged|assessed|seen separately|separately (seen|identified|visualized|visualised)),
  obscured, nonvisualized, nonvisualization, could not be (seen|identified|visualized|visualised)

# Composition
solid: >-
  solid, (almost|nearly|near) (completely|entirely|totally|wholly|all) solid,
  (completely|entirely|purely|wholly) solid, solid (or|/) (almost|nearly) (completely|entirely) solid, solid appearing,
  solid (or|/) (almost|nearly) all solid
cystic: >-
  cystic, (almost|nearly|near) (completely|entirely|totally|wholly) cystic, (completely|entirely|purely|wholly) cystic,
  cystic (or|/) (almost|nearly) (completely|entirely) cystic, fluid filled, sonolucent, liquid,
  cystic (or|/) (almost|nearly) all cystic
mixed: >-
  (mixed|) (solid|cystic) (and|/|&|,|) (cystic|solid) (components|areas|parts|portions|elements|composition|),
  (part|partly|partially) (solid|cystic),
  (part|partly|partially|half) (solid|cystic) (and|,|) (part|partly|partially|half) (cystic|solid), solido cystic,
  mixed composition, semisolid, both (solid|cystic) and (cystic|solid) (components|areas|parts|portions|elements|),
  (part|partly) (fluid|liquid) and (part|partly) solid, (part|partly) solid and (part|partly) (fluid|liquid)
mixed_echo: mixed
mostly_cystic: >-
  (predominantly|mostly|mainly|largely|primarily|predominately|chiefly|dominantly) cystic,
  cystic (greater than|>|more than) solid, more cystic than solid, cystic (predominance|predominant|dominant),
  (mostly|mainly|largely|predominantly) (fluid|liquid|fluid filled)
mostly_solid: >-
  (predominantly|mostly|mainly|largely|primarily|predominately|chiefly|dominantly) solid,
  solid (greater than|>|more than) cystic, more solid than cystic, solid (predominance|predominant|dominant),
  with solid predominance
spongiform: >-
  spongiform, spongy, sponge like, honeycomb, honeycombed, microcystic, spongioform, microcysts, microcystic spaces
complex: complex, complicated
heterogeneous: >-
  heterogeneous, heterogenous, inhomogeneous, heteroechoic, nonhomogeneous,
  mixed (echogenicity|echogenic|echoic|echo|echotexture|echoes|reflectivity), heterogeneity
simple: simple, simple appearing
colloid: colloid
tubular: tubular, sausage, sausage shaped, tortuous, serpiginous, serpentine, retort shaped, cogwheel
tubular mass: (dilated|distended|fluid filled|serpentine|tortuous) (fallopian|) tube
unilocular: >-
  unilocular, uniloculated, unicameral, single (locule|chamber|chambered), monolocular, one (chamber|chambered),
  single (room|cavity|compartment), uniloc
bilocular: bilocular, biloculated, (two|double) (chamber|chambered|locular), two (locule|chamber|chambered)
multilocular: >-
  multilocular, multiloculated, multiseptate, multiseptated, multicystic, multichambered, trilocular, polylocular,
  multilocularity, multi (room|rooms|chamber|chambers|cavity|cavitary|compartment|compartmental|locule|lobular cystic),
  multiloc
composition: composition, consistency, internal (structure|content)
unknown: >-
  indeterminate,
  (cannot|can not|could not|unable to|can ' t) (be|) (determine|determined|assess|assessed|evaluate|evaluated|characterized|characterised),
  not (assessable|determinable), undetermined, (of|) (undetermined|uncertain|indeterminate) significance,
  (can|could) be (determined|assessed|evaluated), not (determined|evaluable),
  obscured by (the|) (calcification|shadowing|shadow),
  (prevents|precludes|preventing|precluding) (assessment|evaluation|characterization|characterisation) of (its|the|),
  prevented (assessment|evaluation) of (its|the|),
  (impossible|not possible|difficult) to (determine|assess|evaluate|characterize|characterise|judge) (either|both|) (its|the|),
  (prevents|precludes|preventing|precluding|hinders|prevented) (the|) (determination|assessment|evaluation|analysis) of (its|the|)

# Echogenicity
anechoic: anechoic, anechogenic, echo free, echolucent, transonic, anechoeic
hyperechoic: >-
  hyperechoic, hyperechogenic, hyperechogenous, hyperechogenicity, echogenic, hyper, hyperreflective, echo bright,
  bright, brighter, hyperechoeic, echo rich, more echogenic, high (echoic|echo|echogenic)
isoechoic: >-
  isoechoic, isoechogenic, isoechogenous, isoechogenicity, iso, isoreflective, isoechoeic,
  (hyperechoic|hyper) (or|to|/|) (isoechoic|iso), (isoechoic|iso) (or|to|/|) (slightly|mildly|) (hyperechoic|hyper),
  equal (echo|echoic), matches the (surrounding|) (parenchyma|gland) in echogenicity,
  (the same brightness|as bright) as (the|) (normal|surrounding|) (thyroid|gland)
hypoechoic: >-
  hypoechoic, hypoechogenic, hypoechogenous, hypoechogenicity, hypoechoeic, hypoechic, hypoecoic, hypo, hyporeflective,
  echo poor, dark, hypoechoid, (isoechoic|iso) (or|to|/|) (slightly|mildly|) hypoechoic,
  (hypoechoic|hypo) (or|to|/|) isoechoic, low (echoic|echo|echogenic)
very_hypoechoic: >-
  (very|markedly|marked|profoundly|deeply|strongly|extremely|severely|intensely|highly|strikingly|v|v.) (hypoechoic|hypoechogenic|hypoechogenicity|hypo|echo poor|dark|hyporeflective),
  (very|markedly) low (echoic|echogenic)
echogenicity: echogenicity, reflectivity, echo level, echotexture, echo pattern, echo, echostructure, echo texture
very_low: very low, markedly (reduced|decreased|low)
low: low, poor, poorly
low echogenicity: (reduced|decreased|lower|diminished) (echogenicity|reflectivity)
high echogenicity: (increased|higher|raised) (echogenicity|reflectivity)
equal echogenicity: (same|similar|equal) (in|) (echogenicity|reflectivity)
high: high, highly
equal: equal, intermediate, as dark as
darker: >-
  darker, less (echogenic|reflective), more hypoechoic, hypoechoic (relative to|compared to|compared with|to),
  (lower|less|reduced) (in|) (echogenicity|reflectivity) than, lower than, more (hypoechoic|hypoechogenic) than,
  (less|lower) than (that of|those of)
zone: center, centre, core, band, bands, strand
homogeneous: homogeneous, homogenous, uniform, uniformly
halo: halo, (hypoechoic|sonolucent|echo poor|anechoic|lucent|dark) (rim|ring|border zone), halo sign, rind

# Shape and margin
taller_than_wide: >-
  (taller|higher|deeper) than (it is|it was|they are|) (wide|wider|broad), ttw, (non|not|anti) parallel,
  vertical (orientation|growth), vertically (oriented|orientated), taller, tall than wide, more tall than wide,
  (height|ap diameter|anteroposterior diameter|ap dimension|anteroposterior dimension|ap) (exceeds|exceeded|exceeding|greater than|is greater than|>) (its|the|) (width|transverse),
  vertical, t > w
the taller_than_wide: the taller than wide
wider_than_tall: >-
  (wider|broader) than (it is|it was|they are|) (tall|taller|high|deep), wtt, parallel,
  horizontal (orientation|growth), horizontally (oriented|orientated), wider, horizontal, wide than tall, shape wide,
  w > t, (not|no) (taller|higher) than (it is|they are|) wide
smooth: smooth, smoothly, regular, regularly (outlined|marginated|contoured), even
clear: clear, sharp, distinct, defined, crisp
unclear: unclear, blurred, blurry, indistinct, fuzzy, hazy, obscure, vague, turbid, undefined, imprecise, indistinctly
well_defined: >-
  (well|sharply|clearly) (defined|circumscribed|demarcated|marginated|delineated|delimited|outlined|limited|bordered),
  circumscribed, encapsulated, well encapsulated
ill_defined: >-
  (ill|poorly|badly|indistinctly|vaguely) (defined|circumscribed|demarcated|marginated|delineated|delimited|outlined|limited),
  (blends|blending|merges|merging|fades) (into|with),
  (blended|merged|faded|fading|blend|merge|fade) (indistinctly|imperceptibly|) (into|with),
  (blends|merges|fades) (indistinctly|imperceptibly) (into|with)
irregular: irregular, irregularly, irregularity, irregularities, irreg, uneven, rough, shaggy, ragged, anfractuous
uneven: irregularly shaped
spiculated: >-
  spiculated, spiculation, spiculations, spiculate, spicules, jagged, angular, angulated, infiltrative, stellate,
  spiky, serrated, speculated, spicular, sunburst, microspiculated, crab like
lobulated: >-
  lobulated, lobular, lobulation, lobulations, microlobulated, microlobulation, microlobulations, multilobulated,
  macrolobulated, polylobulated, lobed, bilobed, multilobed, polylobate, lobulate, scalloped, bosselated, bumpy,
  knobbly
margin: >-
  margin, margins, border, borders, edge, edges, contour, contours, outline, outlines, outlined, boundary, boundaries,
  marginated, margined, contoured, limits, outer surface, surface, margination, marginal, surfaces, edged, bordered
shape: shape, shaped, orientation, form
wall: >-
  wall, walls, walled, lining, inner (wall|walls|surface|margin|margins|lining|contour), internal (wall|walls|surface),
  contour (or|/) inner wall
irregular wall echoic_part: (wall|mural) nodularity
irregular wall: nodular (wall|walls|thickening|wall thickening)
thick: thick, thickened, thickening, thickness, dense
extension: >-
  ete, extra (thyroidal|thyroid|capsular|glandular) (extension|spread|invasion|growth|involvement|infiltration|extent),
  extrathyroidal,
  (extends|extending|extend|extension|extended|growing|grows|spreads|spreading|spread|protrudes|protruding) (anteriorly|posteriorly|laterally|medially|) (beyond|outside|through|out of) the (thyroid|gland|thyroid capsule|capsule),
  (extends|extending|extend|extension|extended|growing|grows|protrudes) (beyond|outside|through) the (anterior|posterior|lateral|medial) (thyroid|thyroid capsule|capsule),
  (extends|extending|extension) (anteriorly|posteriorly|laterally|medially) (beyond|through) the (anterior|posterior|lateral|medial) (thyroid|thyroid capsule|capsule),
  (extend|extends|extending|extension) (beyond|through) it
invades: >-
  invades, invade, invading, invaded, invasion, infiltrates, infiltrating, infiltrate, infiltration, infiltrated,
  (invasion|extension|growth|spread) beyond
confined: (confined|limited) (to|within) the (thyroid|gland|lobe|capsule)
disrupted: >-
  breach, breaches, breached, breaching, disrupts, disrupt, disrupted, disrupting, disruption, interrupted, interrupts,
  interruption, interrupting, discontinuous, discontinuity, (breaks|breaking|broke|broken|break) through, penetrates,
  penetrating, penetration, transgresses, transgressing, transgression, crosses, pierces, ruptured,
  (grows|growing|grown|grew) (into|through|beyond), (grows|growing|grown|grew|extends|extended) out (through|beyond)
near disrupted: >-
  (extends|extending|extension|extended) (anteriorly|posteriorly|directly|) into the (adjacent|overlying|surrounding|),
  (extends|extending|extend|extension|extended|spreads|spreading|spread|protrudes|protruding) (anteriorly|posteriorly|laterally|medially|) (beyond|outside|through|out of) the
near abuts: >-
  abuts, abut, abutting, abutted, abutment, (adjacent|next|close|contiguous) (to|with), touches, touching, contacts,
  contacting, (in|) contact with, against the, bulges, bulging, bulge, bulged
capsule: capsule, capsular, thyroid capsule
near_capsule: subcapsular
muscle: >-
  muscle, muscles, musculature, strap, straps, strap (muscle|muscles|musculature),
  (sternothyroid|sternohyoid|sternocleidomastoid) (muscle|),
  perithyroidal (fat|tissue|tissues|soft tissue|soft tissues), (esophagus|oesophagus),
  neck (muscle|muscles|musculature), longus colli
trachea: trachea, tracheal, tracheal wall, tracheo (esophageal|oesophageal) groove, te groove
nerve: recurrent (laryngeal|) nerve, rln

# Echogenic foci
foci: >-
  foci, (echogenic|hyperechoic|bright|hyperechogenic|reflective) (foci|focus|reflector|reflectors|spot|spots),
  reflector, strong (echo|echoes), reflexes, reflections
punctate_foci: >-
  pef, pefs, (echogenic|hyperechoic|bright|hyperechogenic) (dot|dots|specks|speck|flecks|points|punctuations|speckles),
  specks, speckles, stippling
calcification: >-
  calcification, calcifications, calcified, calcific, calc, calcs, calcium,
  (calcific|calcified) (foci|focus|deposits|deposit), ca++
not calcification: noncalcified, uncalcified
macrocalcification microcalcification: coarse (and|&|/) (microcalcification|microcalcifications)
rim_calcification microcalcification: (rim|peripheral) and (microcalcification|microcalcifications)
microcalcification: >-
  microcalcification, microcalcifications, microcalc, microcalcs, microcalcified, microcalcific (foci|),
  psammoma (bodies|), psammomatous (calcification|calcifications),
  (specks|flecks|foci|speck) of (calcification|calcifications|calcium|microcalcification|microcalcifications),
  calcific (specks|flecks), microliths
microcalcification and macrocalcification: micro (and|/|&) macrocalcifications, macro (and|/|&) microcalcifications
macrocalcification: macrocalcification, macrocalcifications, macrocalc, macrocalcs, macrocalcified, macro
rim_calcification: >-
  egg shell, (egg shell|rim) (calcification|calcifications), calcified (rim|shell|wall), peripheral (rim|) calcs,
  (shell|rim|ring) of (peripheral|) (calcification|calcium)
comet_tail: >-
  (large|) comet (tail|tails|tailed|) (artifact|artifacts|artefact|artefacts|sign|),
  ring down (artifact|artifacts|artefact|artefacts|), colloid (crystals|crystal|artifact|artefact|foci),
  reverberation (artifact|artifacts|artefact|artefacts), inspissated colloid, reverberating, reverberation
small_comet_tail: (small|short|tiny) comet (tail|tails) (artifact|artifacts|artefact|artefacts|)
punctate: punctate, punctuate, punctiform, pinpoint, stippled, dot like, speckled, micro, spotty, spot
small: tiny, minute, fine
coarse: coarse, chunky, dystrophic, gross, chunk, lumpy, popcorn, bulky
ring: rim, ring, curvilinear, annular, circumferential, arc, ring like, rim like, arcuate, shell
strip: linear
shadowing: >-
  shadowing, shadow, shadows, (posterior|distal|) acoustic (shadow|shadows|shadowing|attenuation),
  posterior (shadow|shadows|shadowing|attenuation), sound attenuation, attenuating, shadow (cone|cones),
  cone of shadow, (dorsal|posterior) (extinction|sound extinction)
not shadowing: nonshadowing
all neither shadowing: neither (one|lesion|nodule|cyst|mass|) shadows

# Inside a cyst
septa: septum, septation, partition, loculation, separation
not septa: nonseptated, nonseptate, unseptated
plural septa: >-
  septate, septated, septae, septa, septations, septums, partitions, loculated, loculations, septi, separations
incomplete: incomplete, partial
locules: locule, locules, loculi, compartments, chambers, compartment, cavities
solid area: solid focus
solid plural area: solid foci
solid_part: >-
  (solid|soft tissue) (appearing|looking|) (component|components|part|parts|portion|portions|area|areas|element|elements|tissue|region|regions|content|contents|mural component),
  (mural|intracystic|wall|septal) (solid|) (nodule|nodules|nodularities|mass|component), nodularity,
  nodular (component|components), (solid|parietal) inclusions,
  (nodular|vascular|vascularized|vascularised|enhancing|mural) soft tissue,
  non (fluid|cystic) (part|portion|component)
cystic_part: >-
  (cystic|fluid|liquid|necrotic) (component|components|part|parts|portion|portions|areas|space|spaces|change|changes|degeneration|foci|regions|elements),
  necrosis, liquefaction, cystic (cleft|clefts),
  (a few|few|some|several|occasional|scattered) (microcysts|microcystic spaces)
papilla: >-
  papilla, papillation, projection, excrescence, vegetation, protrusion, bump, protuberance,
  papillary (solid|) (projection|excrescence|structure|formation|growth|nodule|component|vegetation|protrusion|proliferation),
  pp, frond
plural papilla: >-
  papillae, papillations, projections, excrescences, vegetations, protrusions, papillarities, bumps, pps, fronds,
  papillary (solid|) (projections|excrescences|structures|formations|growths|nodules|components|vegetations|protrusions|proliferations|fronds),
  (papillary|endocystic|intracystic) (buds|vegetations|bodies), papillary
clot: >-
  clot, clots, blood (clot|clots|products), (retracting|retractile|retracted) clot,
  (dermoid|echogenic|hyperechoic) plug, rokitansky (nodule|protuberance|plug|), fat fluid level, hair,
  (echogenic|hyperechoic|bright) (lines|lines and dots|dots and lines|dashes|spheres), lines and dots, dots and dashes,
  dot dash, dermoid mesh, tip of the iceberg, sebum, fat, fatty (component|content|contents), sebaceous, plug, plugs,
  lines & dots, (echogenic|hyperechoic|bright) lines & dots, tooth, teeth
echoes: >-
  echoes, echos, (internal|low level|low level internal|floating|diffuse) (echoes|echos|echo), low level, ground glass,
  debris, sediment, sludge, particulate, reticular, reticulation, reticulations, reticulated, lace like, lacy,
  lacelike, cobweb, fishnet, fish net, spider web, web like, fibrin (strands|), strands, fluid (fluid|debris) level,
  (reticular|lace like|lacy|fishnet|cobweb) (septations|strands), echogenic material, non simple,
  not (completely|entirely|quite|purely) (simple|anechoic), (finely|faintly) echogenic,
  (dot|dot like|dotted|punctate|spot like|spotty|flocculent) (weak|low|) echoes,
  poor (sound|acoustic) (transmission|permeability), (sound|acoustic) (transmission|permeability) (was|is|) poor,
  (thick|viscous|dense) (content|contents)
clear_fluid: >-
  clear (fluid|contents|content), good (sound|acoustic) (transmission|permeability),
  (sound|acoustic) (transmission|permeability) (was|is|) good
contents: contents, content, fluid, material

# Flow
flow: >-
  flow, flows, vascularity, vascular, vascularized, vascularised, vascularization, vascularisation, vessels, vessel,
  perfusion, blood (flow|supply), vasculature, neovascularity,
  (color|colour|doppler|flow|color doppler|colour doppler|vascular) (signal|signals|flow|uptake),
  (color|colour) (pickup|pick up|filling), signal (on|at|with|in) (power|color|colour|) doppler, perfused,
  (flecks|spots|dots|speckles) of (color|colour)
no flow: no (doppler|color|colour|) signal
minimal flow: (sparse|scant|scanty|few) (flecks|spots|dots) of (color|colour|flow)
avascular: >-
  avascular, nonvascular, nonvascularized, nonvascularised, not taking (the|) (color|colour) doppler,
  takes up no (color|colour), (color|colour|power|) doppler (:|is|) (none|negative|absent)
strong_flow: hypervascular, hypervascularity, hypervascularized, hypervascularised, hypervascularization
minimal_flow: hypovascular, hypovascularity
wall_flow: ring of (fire|color|colour|flow|vascularity)
minimal: >-
  minimal, minimally, mild, mildly, scant, scanty, sparse, slight, slightly, trace, little, weak, faint, trickle,
  small amount of, weakly, scarcely, sparsely, faintly
moderate: moderate, moderately
marked: >-
  marked, markedly, abundant, rich, richly, strong, strongly, very strong, intense, intensely, profuse, florid,
  exuberant, extensive, prominent, copious, massive, large (volume|amount|quantity), great abundance, profusely,
  abundantly, massively
increased: abnormal, significant
internal: internal, internally, central, centrally, intralesional, intranodular, intratumoral, intratumoural, intrinsic
peripheral: peripheral, peripherally, periphery, perinodular, perilesional, septal, mural, surrounded by, parietal
unassessable: >-
  (cannot|could not) be (adequately|fully) (characterized|characterised|evaluated|assessed),
  technically (inadequate|non diagnostic|unassessable),
  (incompletely|inadequately) (characterized|characterised|evaluated|assessed) (because of|due to|owing to),
  inadequately (characterized|characterised|evaluated|assessed)

# Beyond the lesion
depth: depth, deep, pocket, deepest, pockets
hilum: hilum, hila, hilus, hilar
suspicious hilum: >-
  (loss of|lost|absent|effaced|effacement of) (the|its|their|) (normal|) (fatty|echogenic|) (hilum|hila|hilus)
suspicious: suspicious, abnormal (appearing|looking), pathologic, pathological, metastatic, necrotic, rounded

# Numbers
above: [">", greater than, more than, larger than, bigger than, exceeding, exceeds, exceeded, exceed]
cystic plural mass above: cysts (over|above)
plural nodule above: nodules (over|above)
at_least: [">=", ">/=", "≥", "> or =", at least, greater than or equal to]
threshold: >-
  (follow|fna|biopsy|sample|sampled|aspirated) at, (minimal|minimum|) (increase|decrease|growth) of,
  (increased|decreased|grown|grew|enlarged|shrunk) by, biopsied (at|from), (once|when) it (reaches|exceeds)
below: ["<", "<=", "</=", "≤", less than, smaller than, less than or equal to, (none|not|no) (higher|taller|larger|bigger|more|greater) than]
or_more: or (more|larger|greater|above|over|bigger), and (above|over|larger), or (higher|taller)
cm: cm, cms, centimeter, centimeters, centimetre, centimetres
mm: mm, mms, millimeter, millimeters, millimetre, millimetres
times: [x, by]
percent: ["%", percent, per cent]
points: point, points, pts, pt
years_old: (year|years|yr|yrs|y) old, yo, y/o, y.o., yof, years of age, (y|yrs|years|yr) (/|) (f|female)
years: year, years, yr, yrs
months: month, months, mo, mos
days: days, week, weeks, wk, wks
other_unit: >-
  ml, mls, cc, g, kg, mhz, kpa, m/s, cm/s, u/ml, miu, iu, ng, hours, o ' clock, cm3,
  (u|iu|miu|mui|ui|mu|mmol|pmol|nmol|umol|µmol|mg|g|ng|pg|ug|mcg|µg) / (l|dl|ml), / (l|ul|µl|mm3|cumm|hr|h), mg, mcg,
  gm, mmhg, bpm, gauge
axis: long, length, longitudinal, craniocaudal, sagittal, sag, in length, height, (from|) top to bottom
anteroposterior: ap, anteroposterior, a.p., anterior posterior, (from|) front to back
transverse: transverse, tv, trv, trans, wide, width, transversely, across, caliber, calibre, (from|) side to side
other_dimensions: other (2|two) dimensions, other dimensions, additional dimensions
number_sign: ["#", number, nr, nr.]
figure: >-
  fig, fig., figs, figure, figures, image, images, series, table, patient, case, day, gravida, para, ri, pi, ca 125,
  ca 19 9, type, stage, version
total: >-
  total (points|score|point|), points total, sum, (ti rads|acr ti rads) (total|) points,
  total (acr|) ti rads (points|score)
ratio: >-
  aspect ratio, a/t (ratio|), ap/t (ratio|), ap/tv (ratio|), (height|depth) (to|/) width ratio,
  anteroposterior (to|/) transverse (diameter|) ratio
color_score: (color|colour|doppler|flow|vascularity|vascular) (doppler|flow|) score, cs
elasticity: (elasticity|elastography|elastographic) (score|grade|), (tsukuba|rago|asteria) (score|grade)
age: age, aged, (i am|i ' m|mother is|wife is|mum is|mom is|patient is|sister is|daughter is)
tirads: ti rads, tirad, ti - rads, thyroid imaging reporting and data system
acr_tirads: acr (ti rads|tirad|tr|ti - rads|)
tr: tr
c_tirads: c ti rads, chinese ti rads
eu_tirads: eu ti rads
k_tirads: k ti rads
ai_tirads: ai ti rads
kwak_tirads: kwak (ti rads|)
orads_us: (acr|) o rads (us|ultrasound|), orad, o - rads
other_system: >-
  bi rads, li rads, pi rads, gi rads, bethesda, thy, u, bta, figo, ata, iota, o rads mri, adnex model,
  (iota|) simple rules

# The patient
premenopausal: >-
  premenopausal, premenopause, menstruating, regular (menses|periods|cycles|menstrual cycles|menstruation),
  (cycle day|day of (the|her|) cycle), of (the|her|) (menstrual|) cycle, (reproductive|childbearing) age,
  (follicular|luteal|proliferative|secretory) phase, mid cycle, menopausal status:pre
postmenopausal: >-
  postmenopausal, postmenopause, menopausal, pmb, post menopausal bleeding, menopausal status:post, menopaused
menopause: menopause
last_period: lmp, last (menstrual|) period, last menses, lnmp
torsion: torsion, torsed
pelvic_inflammatory_disease: pid, pelvic inflammatory disease
ectopic_pregnancy: ectopic (pregnancy|gestation), tubal pregnancy
other_cause: >-
  cirrhosis, cirrhotic, (heart|cardiac|renal|liver|hepatic) failure, peritoneal dialysis, portal hypertension,
  nephrotic syndrome, hyperstimulation

foreign: >-
  der, die, das, und, mit, ohne, im, ein, eine, einer, kein, keine, rechts, links, rechten, linken, knoten,
  schilddruse, avec, dans, une, du, des, le, les, est, droit, droite, gauche, thyroidien, thyroide, ovaire, kyste, con,
  sin, del, el, los, las, una, derecho, derecha, izquierdo, izquierda, nodulo, lobulo, tiroides, tiroideo, tiroide,
  ovario, quiste, com, sem, direito, esquerdo, tireoide, della, nel, destro, sinistro, senza, de, la, en, di, het, een,
  van, met, rechter, linker, schildklier, ve, bir, sag lob, dan, yang, kanan, kiri, och, og

# Known words that change nothing; so are their forms in -s, -ed, -ing and -ly. Any other word beside a lesion raises `unread`.
ignore: >-
  (unchanged|stable|no change|no significant change|no interval change|not changed|not significantly changed|similar) (in size|) (from|since|compared with|compared to|to|) (the|) (prior|previous|last|earlier|last year),
  (compared|comparison|relative) (with|to) (the|) (prior|previous|last|earlier) (study|exam|examination|scan|ultrasound|),
  no (significant|interval|appreciable|) (change|growth), not only, (partial|partially|partly|focal) spongiform,
  (posterior|acoustic|posterior acoustic|distal|through) (enhancement|transmission),
  (edge|lateral|refractive) (shadow|shadows|shadowing), ring enhancement,
  (retrosternal|substernal|intrathoracic|mediastinal) (extension|component), mass effect,
  nodular (enlargement|appearance|pattern|hyperplasia|contour), pseudonodular, pseudonodule, pseudonodules,
  micronodular, multinodular, nodular, perimenopausal, menstrual period, postoperative period,
  (low|high|intermediate|moderate|mild|very low) (risk|suspicion), (mildly|moderately|highly|not|minimally) suspicious,
  level of suspicion, (low|high) (resistance|impedance|grade|velocity|resolution|frequency),
  (normal|residual|surrounding|adjacent) ovarian (tissue|parenchyma|stroma),
  (normal|surrounding|adjacent) (thyroid|) (tissue|parenchyma),
  (to|than|as) the (surrounding|adjacent|normal|background|) (thyroid|gland|parenchyma|thyroid parenchyma|thyroid tissue),
  fine needle, fine needle aspiration, follicular, medullary, anaplastic, mucinous, serous, functional, physiologic,
  physiological, hyperplastic, adenomatous, adenomatoid, degenerating, degenerative, degenerated, mature, epithelial,
  borderline, lesion type, polycystic, approx, approx., vol., e.g., dr., etc., yr., s/p, n/a, ' s, cannot, can, could,
  may, might, will, would, must, does, did, do, done, as, also, again, still, then, there, here, very, quite, rather,
  somewhat, fairly, relatively, approximately, about, roughly, nearly, almost, just, only, well, more, most, less,
  much, such, any, either, per, via, during, after, since, until, up, down, out, off, upon, onto, among, what, who,
  how, why, whether, she, he, we, you, me, them, our, your, itself, am, too, thus, therefore, hence, overall, together,
  alone, least, like, due, given, according, based, regarding, following, followed, subsequent, meanwhile, furthermore,
  moreover, finally, notably, interestingly, large, small, big, huge, giant, sizeable, sizable, enlarged, enlargement,
  subcentimeter, subcentimetre, subcentimetric, thin, slender, delicate, round, oval, ovoid, oblong, elongated,
  elliptical, spherical, globular, dilated, distended, folded, fold, endosalpingeal, beads, string, waist, crenulated,
  crenelated, collapsed, concave, convex, flat, straight, eccentric, concentric, exophytic, pedunculated, sessile,
  discrete, focal, diffuse, scattered, clustered, cluster, isolated, grouped, confluent, patchy, geographic, subtle,
  obvious, definite, definitive, apparent, appreciable, discernible, detectable, demonstrable, measurable, convincing,
  frank, overt, typical, classic, classical, characteristic, nonspecific, specific, incidental, palpable, nonpalpable,
  tender, nontender, mobile, fixed, firm, hard, soft, stiff, compressible, intact, complete, entire, whole, wholly,
  partly, part, portion, component, predominant, mostly, mainly, largely, purely, heterogeneously, homogeneously, new,
  stable, unchanged, persistent, persist, interval, similar, identical, different, separate, adjacent, associated,
  corresponding, correspond, match, coexisting, underlying, overlying, residual, recurrent, unilateral, ipsilateral,
  midline, paramedian, anterior, posterior, medial, lateral, superiorly, inferiorly, superficial, dorsal, ventral,
  inner, outer, external, distal, proximal, axial, coronal, oblique, pole, aspect, half, tip, base, end, top, bottom,
  junction, region, zone, level, plane, section, view, axis, short, cavity, space, lumen, tissue, stroma, neck,
  cervical, head, chest, majority, maximum, maximal, max, minimum, mean, average, greatest, longest, tallest, tall,
  volume, vol, estimate, range, amount, degree, extent, count, ratio, resistive, resistance, velocity, waveform,
  arterial, venous, spectral, power, color, colour, signal, interrogation, imaging, scan, scanning, probe, transducer,
  pressure, compression, slide, sliding, move, moving, movement, float, layer, dependent, project, protrude, extend,
  reach, fill, cast, cause, cover, line, arise, produce, give, make, take, use, see, note, notice, describe, mention,
  write, wrote, written, tell, told, call, get, got, go, went, come, came, perform, obtain, undergo, underwent,
  evaluate, evaluation, assess, examine, classify, classified, classification, categorize, categorized, category, cat,
  class, grade, score, scoring, rate, assign, risk, suspicion, concern, concerning, worrisome, worried, reassuring,
  significance, feature, appearance, appearing, looking, pattern, texture, nature, morphology, morphologic,
  architecture, characteristics, descriptor, sign, evidence, change, artifact, artefact, acoustic, enhancement,
  enhancing, contrast, stiffness, strain, etiology, aetiology, origin, uncertain, unknown, possibility, probability,
  likelihood, pathology, histology, histopathology, histologic, histological, histopathological, cytology, cytological,
  biopsy, fna, fnac, fnab, aspiration, aspirate, sample, sampling, guided, surgery, surgical, operation, preoperative,
  postoperative, treatment, therapy, proven, proved, prove, diagnose, follow, followup, surveillance, monitor, review,
  repeat, routine, annual, correlation, workup, consultation, gynecology, gynaecology, gynecologic, gynecologist,
  gynaecologist, gyn, gynae, oncology, oncologist, specialist, radiologist, doctor, hospital, clinic, emergency,
  department, admission, woman, women, man, female, male, girl, boy, lady, mother, pain, painful, painless, symptom,
  symptomatic, asymptomatic, disease, abnormality, status, post, pre, time, date, arrow, arrowhead, asterisk, star,
  caliper, calliper, cursor, white, black, yellow, red, blue, green, curved, open, panel, example, mark, label,
  labelled, outlined by, hello, hi, thanks, thank, help, know, want, serious, b, c, d, e, f, h, j, k, m, n, o, p, q, s,
  t, w, y, z, acute, chronic, good, fair, limited, preserved, maintained, real, actual, individually, otherwise normal,
  itemized, listed, item, reactive, fatty, claw, crescent, edematous, oedematous, adhesion, adhesions, kissing,
  conforming, moulded, molded, suspended, organ, organs, bowel, gas, loop, tube, umbilicus, unable, able, approximate,
  consist, raise, refer to, explain, distribute, identifies, substantial, difference, direction, pregnant, pregnancy,
  aggressive, cross, tumor (marker|markers), serum, (thyroid|) disease, nan, assert, adler, emax, swe, prn, rtc,
  orient, appointment, expand, consult, substernal, retrosternal, swollen, polar, feeding, artery, vein, error,
  l x w x (d|h), l x ap x (w|t|tv), (antral|) follicle count, antral, arrange, certainly, drainable, account, guidance,
  rmi, ' (ve|ll|d|re|m), cca, ijv, voluminous, submit, progressive, progression, voice, recognition, software, crown,
  pth, tsh, amount of, degree of,
  (right|left) (sided|) (lower quadrant|iliac fossa|pelvic|flank|abdominal|lower abdominal|adnexal|neck|groin) (pain|tenderness|discomfort|ache|cramps|cramping),
  millimetric, referred, local, enough, pure, determine, lodge, φ, newly, control, develop, made, taken, book,
  transfer, convert, district, endocystic, intracystic, expected, lobar, esr, surround, couple, ta, chammas, undergone,
  min., ca., appr., esp., ant., post., sup., inf., lat., med., cf., dictation, adherent, genuine, differ, stripy,
  spoke wheel, fit, patent, later, divided, seat, fan, max., bx, primary, invasive, broad, same side, sonographer,
  start, say, thyroid (function|hormone|hormones|stimulating hormone|peroxidase|antibodies|panel), even if, avid,
  chaotic, (right|left) sided (pain|tenderness|discomfort|ache|cramps|cramping), encircled, encircle, thickest,
  transformed, filmy, mould, mold, neighbouring, neighboring, qualifies, dictated, anywhere, owing, psammomatous, back,
  reassured, flipped, inset, lead, flapping, final, brisk, bed, empty, brought, mislabelled, mislabeled, cum,
  obtainable, begun, general, trying, baby, happy, helpful, twice, uptake, mdt, list,
  review of (the|) (images|cine|clips|image), fdg, nice, referring, albeit, addressed, double, palpitations, bulk,
  interior, regenerative, categorised, brown, streak, undetectable, sent, hoarseness, inventory, beginning,
  established, shaving, encased, brighter than (the|) (strap|) (muscle|muscles), overnight, fortnight, eventually,
  convoluted, entered, infertility, vocal (cord|cords), rapidly growing,
  not (seen|present|identified|visualized|visualised|evident|demonstrated) (previously|before|on the prior|on prior|on the previous),
  not previously (seen|present|identified|visualized|visualised),
  (deviates|displaces|pushes|deviating|displacing) the trachea to the (left|right),
  hyperechoic (to|relative to) (the|) (strap|) (muscle|muscles), become, atrophic, carefully, dividing, action,
  unbroken, radiologic, trilaminar, (right|left) (sided|) (hydronephrosis|hydroureter),
  irregular (periods|menses|cycles|bleeding|menstruation), ...itis, ...emia, ...aemia, ...uria, ...rrhea, ...rrhoea,
  ...algia, ...cytosis, ...cytes, ...cytic, ...globulin, ...tonin, ...pnea, ...pnoea, ...phagia, ...phonia,
  ...medially, ...laterally, ...ological, ...ologically, (corrected|serum|total|ionized|ionised) calcium,
  calcium (level|levels), (full|distended|filled) (urinary|) bladder, cell, admitted, admit, elevated, rapid, embedded,
  decided, scheduled, regarded, vary, own, opted, notable, remarkable, fusiform, amorphous, granular, throws, wobbles,
  jiggles, immobile, imperceptibly, seromucinous, suprapubic, syndrome, early satiety, commenced, continue, stability,
  outwardly, scar, fibrotic, trabecular, infected, occult, transrectal, hyalinized, hyalinizing, decidualised,
  decidualized, left (in place|in situ|alone|untreated), end of (dictation|report), ##, ###, ####,
  pelvic (side|) (wall|walls), side wall, (kind|best|warm|) regards, yours (sincerely|faithfully), consultant,
  colleague, dear, worksheet, fever, anyone, viable, airway, swirling, early, perfectly, feeling, dynamic, alteration,
  prophylactic, arose, register, feared, withdrawn, immediate, relief, bled, bleed, mutated, antecedents, seizures,
  anti, tpo, pls, reply, vit, collision, fibrovascular, peri, mr, mr., mrs, mrs., (on|from) the outside, offered,
  recheck, shift, rightward, leftward, flutter, flap, tft, agree, motion, harmless, something, sure, treated, ignored,
  feasible, reasonable, reclassified, far, meets, array, surprised, matrix, friendly, sorry, composed, even though,
  doing, continuous, cycle, office, visit, screening, bedside, anteverted, anteflexed, retroflexed, retroverted, hcg,
  consent, portal, laparotomies, send, ablation, health, sudden, diagnostic, clavicle, mapping, chaperone, test, care,
  dip, service, endocrine, hashimoto, nulligravida, nulliparous, primigravida, verbal, puncture, fertility,
  subfertility, spotting, swallow, verified, discharge, morning, attend, hoarse, urgent, passes, letter, expert,
  preliminary, conceive, course, live, subjective, radiofrequency, community, targeted, marker, radiology, physician,
  afc, picture, irradiation, radiation, wait, graves, copy, technologist, active, autoimmune, ache, duration, suvmax,
  parameter, antibodies, ask, target, board, distension, teaching, fullness, team, student, complain, home, urinary,
  maternal, check, illness, yielded, vomiting, nausea, tomorrow, yesterday, tonight, portable, outcome, gentleman,
  menarche, sestamibi, pleasant, girth, resident, screen, outpatient, inpatient, ivf, pathway, ethanol, practitioner,
  nurse, midwife, decline, worsening, facility, discuss, clips, intermittent, meeting, receive, tenderness, surgeon,
  survey, synoptic, dedicated, planned, planning, febrile, return, record, bloating, medicine, gestation, disposition,
  purpose, presentation, medical, template, family, criterion, interventional, order, advanced, mutation, stridor,
  informed, heaviness, available, device, phone, telephone, duplex, difficulty, vocal, trimester, university,
  radioiodine, toxic, cancelled, unexpectedly, recent, complication, volumetry, concordant, provider, laboratory,
  discomfort, operative, investigated, weight, cosmetic, husband, wife, daughter, sister, child, children, context,
  constipation, proceed, draft, formal, referrer, sheet, answer, diabetes, hypertension, qualify, prefer, code,
  hormonal, adolescent, menstrual, applicable, academic, confident, program, programme, keep, going, technically,
  likewise, practice, chosen, prompted, basis, fact, client, text, standard, supplied, transcribed, analysis, palpated,
  notified, euthyroid, approach, episode, managed, activity, everything, anything, someone, thing, proposed, expectant,
  file, submitted, message, pediatric, paediatric, aware, limitation, certain, participant, chart, tablet, progress,
  retention, countersigned, adult, sonologist, accessible, pending, deferred, ordinary, usual, consensus, undertaken,
  correctly, dysmenorrhea, dyspareunia, cough, fatigue, dizziness, cramp, menses, medication, contraception, hormone,
  levothyroxine, thyroxine, carbimazole, methimazole, insulin, tamoxifen, sought, signed, reviewed, authorized,
  authorised, requested, arranged, counselled, counseled, explained, reassure, tolerate, tolerated, cooperate, habitus,
  obese, obesity, quality, adequate, satisfactory, suboptimal, optimal, technical, equipment, machine, routinely,
  briefly, subsequently, consequently, accordingly, clinically, incidentally, importantly, essentially, exactly,
  precisely, closely, easily, readily, simply, indeed, instead, already, always, usually, often, sometimes, soon, next,
  every, great, whom, else, themselves, herself, himself, myself, true, delimited, bridge, revised, slip,
  nondiagnostic, non diagnostic, log, (not|cannot) be resolved, gp, convenient, analogous, htn,
  over (a|an|) (hemorrhagic|haemorrhagic|dermoid|endometrioma|cystadenoma|neoplasm|malignancy) (cyst|), tracker,
  gynaec, carrier, secreting, twisted, bounded, glad, forwards, inwards, divides, conforms,
  as (before|previously|on the prior study|last time), lie, elicited, responded, rescanned, growing, best, greetings,
  cold, quiet, egg, comfortable, fallen, blocked, inherited, receptor, trigger, melanoma, brca,
  since the last (visit|scan|exam|examination|study|ultrasound|check|review), untreated, childhood, outward, runs,
  rises, hidden, enclosed, alike, bone, incompletely (characterized|characterised|evaluated|assessed), drained,
  supplementary, (the|) (first|second|third) (day|week|month|year|visit|trimester|pregnancy|attempt|time)
