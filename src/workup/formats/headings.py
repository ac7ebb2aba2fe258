"""The headings by which columns are known, as `cells.heading` spells them."""

from workup.formats.cells import words

DISEASE = words(
    "disease, diseases, diagnosis, diagnoses, prognosis, pathology, label, labels, dx, disease name, "
    "disease id, final diagnosis, primary diagnosis, main diagnosis, discharge diagnosis, "
    "diagnose, diagnostic, diagnóstico, diagnostico, diagnosi, maladie, krankheit, enfermedad, 诊断, 疾病"
)
PERHAPS_DISEASE = words("condition, conditions, illness, disorder, class, target, outcome, fault, cause")
FINDING = words(
    "finding, findings, symptom, symptoms, sign, signs, evidence, evidences, feature, phenotype, "
    "symptome, symptôme, symptômes, síntoma, síntomas, sintomas, 症状"
)
LIST = FINDING | words(
    "symptom list, list of symptoms, signs and symptoms, other symptoms, symptoms present, present, features"
)
COMPLAINT = words(
    "complaint, complaints, chief complaint, main complaint, presenting complaint, initial evidence, "
    "reason for visit"
)
CONTEXT = {
    **dict.fromkeys(words("age, age years, age in years, age yrs, age group, age band, patient age"), "age"),
    **dict.fromkeys(words("âge, alter, edad, 年龄"), "age"),
    **dict.fromkeys(words("sex, gender, patient sex, patient gender, sexe, geschlecht, sexo, 性别"), "sex"),
}
PATIENT = words("patient, patient id, patientid, patient no, patient number, pid, mrn, subject, subject id")
IDENTITY = PATIENT | words(
    "#, n, row, index, case, visit, record, encounter, name, patient name, first name, last name, full name, "
    "surname, phone, email, address, zip, postcode, ssn"
)
IDENTITY_ENDINGS = words("id, no, nr, number, uuid, #")
DATE = words("date, dob, datetime, timestamp, birthdate")
TEXT = words("note, notes, comment, comments, remarks, description, text, free text")
PROBABILITY = words(
    "probability, probabilities, prob, p, link, frequency, freq, likelihood, sensitivity, chance, "
    "%, percent, percentage, pct, probability %, frequency %, probability percent"
)
PRIOR = words("prior, prior %, prevalence, prevalence %, prior probability")
LEAK = words("leak, leak %")
ANY = DISEASE | PERHAPS_DISEASE | LIST
